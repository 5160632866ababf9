import { describe, expect, it } from 'vitest';
import { conflictScore, isConflict, priorScore } from '../../src/diagnostics/conflict';
import { drawPrior, type Prior } from '../../src/math/priors';
import { createRandom } from '../../src/math/random';
import { mean, standardDeviation } from '../../src/math/statistics';
import { autoregressive } from './synthetic';

const noise = autoregressive(2000, 0, createRandom(1));
const conflicts = (prior: Prior, centre: number, sd: number) =>
  isConflict(
    prior,
    conflictScore(
      prior,
      noise.map((z) => Math.abs(centre + sd * z)),
    ),
  );

describe('prior–data conflict', () => {
  it.each<Prior>([
    { family: 'normal', mean: 3, sd: 2 },
    { family: 'half-normal', sd: 0.8 },
    { family: 'log-normal', median: 5, logSd: 0.7 },
    { family: 'gamma', shape: 5, rate: 2 },
    { family: 'exponential', mean: 30 },
  ])('puts a $family prior on a rising standard normal scale', (prior) => {
    const random = createRandom(2);
    const scores = noise.map(() => priorScore(prior, drawPrior(prior, random)));
    expect(Math.abs(mean(scores))).toBeLessThan(0.08);
    expect(standardDeviation(scores)).toBeCloseTo(1, 1);
    expect(priorScore(prior, 1e6)).toBeGreaterThan(priorScore(prior, 2));
    expect(priorScore(prior, 1e6)).toBeLessThan(Infinity);
  });

  it('is the prior predictive score of a normal observation', () => {
    // Prior Normal(0, 1) and y = 5 with sd 1: posterior Normal(2.5, √½), prior predictive sd √2.
    const posterior = noise.map((z) => 2.5 + z * Math.SQRT1_2);
    expect(
      conflictScore({ family: 'normal', mean: 0, sd: 1 }, posterior) / (5 / Math.SQRT2),
    ).toBeCloseTo(1, 1);
  });

  it('flags either tail, but not a scale that the data put near zero or leave alone', () => {
    expect(conflicts({ family: 'exponential', mean: 1 }, 51.7, 6.7)).toBe(true);
    expect(conflicts({ family: 'gamma', shape: 5, rate: 2 }, 0.1, 0.01)).toBe(true);
    expect(conflicts({ family: 'half-normal', sd: 1 }, 0, 1e-4)).toBe(false);
    expect(conflicts({ family: 'half-normal', sd: 1 }, 0, 1)).toBe(false);
  });
});
