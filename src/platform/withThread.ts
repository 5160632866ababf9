import type { Remote } from 'comlink';
import { Thread, type Spawn } from '../runs/thread';

/** Gives one job a worker of its own, whose end frees all the memory that the job took. */
export async function withThread<Api, Value>(
  spawn: Spawn,
  job: (remote: Remote<Api>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const thread = new Thread<Api>(spawn);
  signal?.addEventListener('abort', () => thread.stop());
  try {
    return await thread.call(job);
  } finally {
    thread.stop();
  }
}
