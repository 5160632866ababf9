import { transferHandlers } from 'comlink';
import { SolverFailure } from '../gp/solver';
import { UserError, type Phrase } from '../text/phrase';

interface SentError {
  name: string;
  message: string;
  stack?: string;
  phrase?: Phrase;
}

/** Comlink turns every thrown error into a plain `Error`. Call this on both sides to keep ours. */
export function keepErrorsAcrossThreads(): void {
  const standard = transferHandlers.get('throw');
  if (!standard) throw new Error('Comlink has no handler for thrown values');
  transferHandlers.set('throw', {
    canHandle: standard.canHandle,
    serialize(thrown): [SentError, []] {
      const { value } = thrown as { value: unknown };
      const { name, message, stack } = value instanceof Error ? value : new Error(String(value));
      return [
        { name, message, stack, phrase: value instanceof UserError ? value.phrase : undefined },
        [],
      ];
    },
    deserialize(sent): never {
      const { name, message, stack, phrase } = sent as SentError;
      const Kind = name === 'SolverFailure' ? SolverFailure : Error;
      throw Object.assign(phrase ? new UserError(phrase) : new Kind(message), { name, stack });
    },
  });
}
