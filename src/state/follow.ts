import { useEffect } from 'react';
import type { Job, Run, RunRequest } from '../runs/record';
import { setSlot, useSlot } from './runs';

interface Store {
  subscribe(listener: () => void): unknown;
}

/**
 * A hook for the run in a slot. From the hook's first use on, when `prepare` is called, the slot
 * follows `request` through every change of the stores.
 */
export function followedRun<J extends Job>(
  slot: string,
  request: () => RunRequest<J> | null,
  stores: readonly Store[],
  prepare: () => void,
): () => Run<J> | null {
  const follow = (): void => setSlot(slot, request());
  let following = false;
  return function useFollowedRun() {
    useEffect(() => {
      if (following) return;
      following = true;
      prepare();
      // Changes made together start one run.
      for (const store of stores) store.subscribe(() => queueMicrotask(follow));
      follow();
    }, []);
    return useSlot<J>(slot);
  };
}
