/** Types for calling the catalogue's functions by name across threads. */
import type { QUESTIONS, TASKS } from './catalogue';

type Loaded<Loader> = Loader extends () => Promise<infer Module> ? Module : never;
type Argument<F, Index extends number> = F extends (...values: infer Values) => unknown
  ? Values['length'] extends 1
    ? Index extends 0
      ? Values[0]
      : null
    : Values[Index]
  : never;
type Result<F> = F extends (...values: never[]) => infer Value ? Awaited<Value> : never;

export type Topic = keyof typeof QUESTIONS;
type Questions<T extends Topic> = Loaded<(typeof QUESTIONS)[T]>;
export type QuestionName<T extends Topic> = keyof Questions<T> & string;
/** Null for a question that takes the fit alone. */
export type QuestionInput<T extends Topic, N extends QuestionName<T>> = Argument<
  Questions<T>[N],
  1
>;
export type Answer<T extends Topic, N extends QuestionName<T>> = Result<Questions<T>[N]>;

export type TaskGroup = keyof typeof TASKS;
type Tasks<G extends TaskGroup> = Loaded<(typeof TASKS)[G]>;
export type TaskName<G extends TaskGroup> = keyof Tasks<G> & string;
export type TaskInput<G extends TaskGroup, N extends TaskName<G>> = Argument<Tasks<G>[N], 0>;
export type TaskOutput<G extends TaskGroup, N extends TaskName<G>> = Result<Tasks<G>[N]>;

export async function callByName(
  load: () => Promise<object>,
  name: string,
  ...values: unknown[]
): Promise<unknown> {
  const module = (await load()) as Record<string, (...values: unknown[]) => unknown>;
  return module[name](...values);
}
