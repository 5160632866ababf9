import { useEffect, useRef, useState } from 'react';
import type { Answer, QuestionInput, QuestionName, Topic } from '../runs/calls';
import type { Run } from '../runs/record';
import { describeError, type Phrase } from '../text/phrase';
import { ask } from './runs';

export interface AnswerState<Value> {
  /** The latest answer about this run, never about another; null until the first. */
  value: Value | null;
  /** A newer answer is on its way: `value` is for fewer draws or an earlier input. */
  pending: boolean;
  error: Phrase | null;
}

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
): AnswerState<Answer<T, N>> {
  const ready = run !== null && run.revision > 0 && other?.revision !== 0;
  const subject = ready ? `${run.key} ${other?.key} ${topic} ${name}` : null;
  const question = ready ? `${run.revision} ${other?.revision} ${JSON.stringify(input)}` : null;
  const [last, setLast] = useState<{
    subject: string;
    question: string;
    value: Answer<T, N> | null;
    error: Phrase | null;
  }>();
  const asking = useRef(false);
  const answered = last?.subject === subject && last.question === question;

  useEffect(() => {
    if (!run || subject === null || question === null || answered || asking.current) return;
    asking.current = true;
    const settle = (value: Answer<T, N> | null, error: Phrase | null): void => {
      asking.current = false;
      setLast({ subject, question, value, error });
    };
    ask(run, topic, name, input, other).then(
      (value) => settle(value, null),
      (error: unknown) => settle(null, describeError(error)),
    );
  });

  const current = last?.subject === subject ? last : null;
  return {
    value: current?.value ?? null,
    pending: ready && !answered,
    error: answered ? last.error : null,
  };
}
