import { useState } from 'react';
import { describeError, type Phrase } from '../../text/phrase';

interface Action {
  busy: boolean;
  /** Of the last attempt. */
  error: Phrase | null;
  attempt: (work: () => Promise<unknown>) => Promise<void>;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'attempt'>>({ busy: false, error: null });
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    setState({ busy: true, error: null });
    const error = await work().then(() => null, describeError);
    setState({ busy: false, error });
  }
  return { ...state, attempt };
}
