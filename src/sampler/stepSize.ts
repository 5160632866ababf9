import { exp, log, power } from '../math/portable';

/** How far the log step size may stray from its anchor (γ in Hoffman and Gelman, 2014). */
const SHRINKAGE = 0.15;
/** Damps the first iterations (t₀). */
const STABILISER = 10;
/** How fast the average forgets early step sizes (κ). */
const FORGETTING = 0.75;
/**
 * On a standard normal a U-turn takes time π, which three steps of this size just pass. Longer
 * steps would save nothing and send the draw past the far side, back towards its start.
 */
const MAX_STEP_SIZE = 1.15;

/** Three steps just short of π miss the U-turn, and a draw then costs seven. */
const NEAR_MISS = { from: 0.95, to: 1.08 };
/** Whoever asks for more than this wants small steps, whatever they cost. */
const USUAL_ACCEPTANCE = 0.8;

/** Dual averaging of the log step size towards a mean acceptance. */
export class StepSizeAdapter {
  private count = 0;
  private meanShortfall = 0;
  private logAverage: number;

  constructor(
    private readonly anchor: number,
    private readonly targetAcceptance: number,
  ) {
    this.logAverage = log(anchor);
  }

  /** Returns the step size to try next. */
  observe(acceptance: number): number {
    this.count++;
    this.meanShortfall +=
      (this.targetAcceptance - acceptance - this.meanShortfall) / (this.count + STABILISER);
    const stepSize = Math.min(
      MAX_STEP_SIZE,
      this.anchor * exp((-Math.sqrt(this.count) / SHRINKAGE) * this.meanShortfall),
    );
    this.logAverage += (log(stepSize) - this.logAverage) * power(this.count, -FORGETTING);
    return stepSize;
  }

  /** The step to sample with. */
  get final(): number {
    const { settled } = this;
    const nearMiss = settled >= NEAR_MISS.from && this.targetAcceptance <= USUAL_ACCEPTANCE;
    return nearMiss ? Math.max(settled, NEAR_MISS.to) : settled;
  }

  get settled(): number {
    return exp(this.logAverage);
  }
}
