import { createLeaveOneOut, relativeEfficiency } from '../../diagnostics/loo';
import { drawCount, thinned, type Draws } from '../../sampler/draws';

export interface Sample {
  draws: Draws;
  count: number;
  /** Effective draws per draw. */
  efficiency: number;
  leaveOut: ReturnType<typeof createLeaveOneOut>;
}

/** The draws that a check works on: all of them, or evenly thinned to `limit`. */
export function sampleOf(all: Draws, limit: number): Sample {
  const draws = drawCount(all) > limit ? thinned(all, limit) : all;
  const count = drawCount(draws);
  // Thinning loses no effective draws until those left are independent.
  const whole = relativeEfficiency(all);
  const efficiency = draws === all ? whole : Math.min(1, (whole * drawCount(all)) / count);
  return { draws, count, efficiency, leaveOut: createLeaveOneOut(count, efficiency) };
}
