/** The page's workers. */
import { spawnWorker } from '../platform/workers';
import type { AnalysisService } from '../runs/analysisService';
import { Pool } from '../runs/pool';
import { Thread } from '../runs/thread';
import type { UserError } from '../text/phrase';

const MAX_POOL_SIZE = 8;

export const pool = new Pool(
  spawnWorker(
    (name) =>
      new Worker(new URL('../../workers/pool.ts', import.meta.url), { type: 'module', name }),
  ),
  Math.min(MAX_POOL_SIZE, navigator.hardwareConcurrency),
);

const spawnAnalysis = spawnWorker(
  (name) =>
    new Worker(new URL('../../workers/analysis.ts', import.meta.url), { type: 'module', name }),
);

/** Returns a getter for the analysis worker, which is replaced after `onDeath`. */
export function keepAnalysis(onDeath: (error: UserError) => void): () => Thread<AnalysisService> {
  let thread: Thread<AnalysisService> | undefined;
  return () => (thread?.alive ? thread : (thread = new Thread(spawnAnalysis, onDeath)));
}
