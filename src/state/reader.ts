import type { Remote } from 'comlink';
import { longLists, type Reading, type ReadOptions } from '../data/read/types';
import type { ReaderService } from '../platform/readerService';
import { spawnWorker } from '../platform/workers';
import { Thread } from '../runs/thread';

const spawnReader = spawnWorker(
  (name) =>
    new Worker(new URL('../../workers/reader.ts', import.meta.url), { type: 'module', name }),
);

/** Each job has a worker of its own, whose end frees all that a large file took. */
export async function withReader<Value>(
  use: (reader: Remote<ReaderService>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const thread = new Thread<ReaderService>(spawnReader);
  signal?.addEventListener('abort', () => thread.stop());
  try {
    return await thread.call(use);
  } finally {
    thread.stop();
  }
}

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
