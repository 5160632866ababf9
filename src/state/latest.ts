import { startTransition, useEffect, useRef, useState } from 'react';
import { describeError, type Phrase } from '../text/phrase';

export interface Latest<Value> {
  /** The latest answer about this subject, never about another; null until the first. */
  value: Value | null;
  /** A newer answer is on its way: `value` is for an earlier question. */
  pending: boolean;
  error: Phrase | null;
}

/**
 * Calls `fetch` whenever `subject` or `question` changes, one call at a time and always for the
 * latest, so that a drag never builds a queue. With a null `fetch`, nothing is asked.
 */
export function useLatest<Value>(
  subject: string,
  question: string,
  fetch: (() => Promise<Value | null>) | null,
): Latest<Value> {
  const [last, setLast] = useState<
    Omit<Latest<Value>, 'pending'> & { subject: string; question: string }
  >();
  const asking = useRef(false);
  const current = fetch && last?.subject === subject ? last : null;
  const answered = current?.question === question;

  useEffect(() => {
    if (!fetch || answered || asking.current) return;
    asking.current = true;
    const settle = (value: Value | null, error: Phrase | null): void => {
      asking.current = false;
      // As a transition, a large chart renders in slices and input is never held up.
      startTransition(() => setLast({ subject, question, value, error }));
    };
    fetch().then(
      (value) => settle(value, null),
      (error: unknown) => settle(null, describeError(error)),
    );
  });

  return {
    value: current?.value ?? null,
    pending: fetch !== null && !answered,
    error: answered ? current.error : null,
  };
}
