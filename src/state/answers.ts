import type { Answer, QuestionInput, QuestionName, Topic } from '../runs/calls';
import type { Run } from '../runs/record';
import { useLatest, type Latest } from './latest';
import { ask } from './runs';

/**
 * Asks the analysis worker again whenever draws arrive or `input` changes (compared as JSON), one
 * question at a time. Pass null as `run` to ask nothing.
 */
export function useAnswer<T extends Topic, N extends QuestionName<T>>(
  run: Run | null,
  topic: T,
  name: N,
  input: QuestionInput<T, N>,
  other?: Run,
): Latest<Answer<T, N>> {
  const ready = run !== null && run.revision > 0 && other?.revision !== 0;
  return useLatest(
    `${run?.key} ${other?.key} ${topic} ${name}`,
    `${run?.revision} ${other?.revision} ${JSON.stringify(input)}`,
    ready ? () => ask(run, topic, name, input, other) : null,
  );
}

export type { Latest as AnswerState };
