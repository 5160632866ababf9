/** Long jobs made of many tasks, such as backtests: their progress, and their results kept by name. */
import { create } from 'zustand';
import type { TaskGroup, TaskInput, TaskName, TaskOutput } from '../runs/calls';
import { describeError, type Phrase } from '../text/phrase';
import { runTasks } from './runs';

export interface TaskBatch<Output> {
  /** Stands for the inputs. */
  key: string;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  /** In the order of the inputs; undefined until each is done. */
  outputs: readonly (Output | undefined)[];
  error: Phrase | null;
}

export interface TaskRunner<Input, Output> {
  /** The last batch started, if it had this key. */
  useBatch(key: string | null): TaskBatch<Output> | null;
  /** Replaces the last batch. */
  start(key: string, inputs: readonly Input[]): void;
  /** Starts unless that batch is running or done. */
  ensure(key: string, inputs: readonly Input[]): void;
  cancel(): void;
}

export function taskRunner<G extends TaskGroup, N extends TaskName<G>>(
  group: G,
  name: N,
): TaskRunner<TaskInput<G, N>, TaskOutput<G, N>> {
  type Batch = TaskBatch<TaskOutput<G, N>>;
  const useStore = create<{ batch: Batch | null }>(() => ({ batch: null }));
  const patch = (changes: (batch: Batch) => Partial<Batch>): void =>
    useStore.setState(({ batch }) => ({ batch: batch && { ...batch, ...changes(batch) } }));
  let controller = new AbortController();

  function start(key: string, inputs: readonly TaskInput<G, N>[]): void {
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    const update: typeof patch = (changes) => void (signal.aborted || patch(changes));
    useStore.setState({
      batch: { key, status: 'running', outputs: inputs.map(() => undefined), error: null },
    });
    runTasks(group, name, inputs, {
      signal,
      onResult: (output, index) =>
        update(({ outputs }) => ({ outputs: outputs.with(index, output) })),
    }).then(
      () => update(() => ({ status: 'done' })),
      (error: unknown) => update(() => ({ status: 'failed', error: describeError(error) })),
    );
  }

  return {
    useBatch: (key) => useStore(({ batch }) => (batch?.key === key ? batch : null)),
    start,
    ensure(key, inputs) {
      const { batch } = useStore.getState();
      if (batch?.key !== key || batch.status === 'cancelled' || batch.status === 'failed')
        start(key, inputs);
    },
    cancel() {
      controller.abort();
      patch(({ status }) => (status === 'running' ? { status: 'cancelled' } : {}));
    },
  };
}
