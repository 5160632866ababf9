import { describe, expect, it } from 'vitest';
import { addPrior, drawPrior, priorDensity } from '../../src/math/priors';
import { createRandom } from '../../src/math/random';
import { mean } from '../../src/math/statistics';
import { expectGradient } from '../support/gradient';

describe.each([
  { family: 'normal', mean: -0.7, sd: 0.5 },
  { family: 'half-normal', sd: 0.8 },
  { family: 'log-normal', median: 2, logSd: 0.4 },
  { family: 'gamma', shape: 5, rate: 2 },
  { family: 'exponential', mean: 1.5 },
])('a $family prior', (prior) => {
  it('has the gradient of its density', () => {
    const logDensity = (position, gradient) => addPrior(prior, position, gradient.fill(0), 0);
    expectGradient({ dimension: 1, logDensity }, Float64Array.of(0.4));
  });

  it('integrates to one, and is drawn around the mean of its density', () => {
    const step = 0.002;
    const grid = Array.from({ length: 20_000 }, (_, index) => -10 + (index + 0.5) * step);
    const integrate = (weight) =>
      grid.reduce((total, x) => total + weight(x) * priorDensity(prior, x) * step, 0);
    expect(integrate(() => 1)).toBeCloseTo(1, 4);
    const random = createRandom(1);
    expect(mean(grid.map(() => drawPrior(prior, random)))).toBeCloseTo(
      integrate((x) => x),
      1.3,
    );
  });
});
