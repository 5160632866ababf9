import type { ComponentType } from 'react';
import type { Phrase } from '../text/phrase';

export const SECTIONS = ['popularity', 'election', 'data', 'about'] as const;
export type Section = (typeof SECTIONS)[number];

export interface ViewDefinition {
  /** Unique across features; it appears in links. */
  id: string;
  section: Section;
  /** Short: it is the view's tab. */
  title: Phrase;
  /** Lowest first, within the section. */
  order: number;
  /** Made with `lazy`, so that a view costs nothing until it is opened. */
  component: ComponentType;
}

/** What a feature's `views.ts` may export. */
export interface Feature {
  views?: readonly ViewDefinition[];
  /** Shown in the page's header, on every view. */
  headerControls?: ComponentType;
  /** Awaited before the first view is shown, so that no fit starts on choices about to change. */
  start?: () => Promise<void>;
}
