import { createContext } from 'react';

export const EMBED_PARAMETER = 'embed';

/** In an embed, the figure with this id shows itself in `host`; the rest of its view is hidden. */
export const EmbedContext = createContext<{ id: string; host: HTMLElement } | null>(null);
