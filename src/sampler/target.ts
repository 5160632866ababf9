/** All that the sampler knows of a model. */
export interface Target {
  readonly dimension: number;
  /**
   * Log density up to a constant. Overwrites all of `gradient`. A value that is not finite marks
   * a divergence; a thrown error ends the run.
   */
  logDensity(position: Float64Array, gradient: Float64Array): number;
  /**
   * Rough posterior standard deviations of the leading coordinates. Warm-up refines these alone:
   * the others are taken as whitened and keep scale 1. When absent, every scale is adapted.
   */
  readonly leadingScales?: readonly number[];
}

/** What happened in one transition. */
export const TRANSITION_FIELDS = [
  'logDensity',
  'energy',
  'acceptance',
  'stepSize',
  'treeDepth',
  'leapfrogs',
  'divergent',
] as const;
export type TransitionField = (typeof TRANSITION_FIELDS)[number];
export type Transition = Record<TransitionField, number>;
