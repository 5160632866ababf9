import type { Remote } from 'comlink';
import { longLists, type Reading, type ReadOptions } from '../data/read/types';
import type { ReaderService } from '../platform/readerService';
import { withThread } from '../platform/withThread';
import { spawnWorker } from '../platform/workers';

const spawnReader = spawnWorker(
  (name) =>
    new Worker(new URL('../../workers/reader.ts', import.meta.url), { type: 'module', name }),
);

/** Answers at once, and leaves the worker alive until it has cached what it downloaded. */
export const withReader = <Value>(
  ask: (reader: Remote<ReaderService>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> =>
  new Promise((resolve, reject) => {
    const job = async (reader: Remote<ReaderService>): Promise<void> => {
      resolve(await ask(reader));
      await reader.untilKept();
    };
    withThread(spawnReader, job, signal).catch(reject);
  });

export function readUserFile(
  file: File,
  options: ReadOptions,
  signal: AbortSignal,
): Promise<{ reading: Reading; digest: string }> {
  return withReader(async (reader) => {
    const result = await reader.read(file, options);
    const lists = longLists(result.reading);
    for (;;) {
      const batches = await reader.more();
      if (batches.every(({ length }) => length === 0)) return result;
      batches.forEach((batch, at) => lists[at].push(...batch));
    }
  }, signal);
}
