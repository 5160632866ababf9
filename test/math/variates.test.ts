import { expect, it } from 'vitest';
import { createRandom } from '../../src/math/random';
import { mean, variance } from '../../src/math/statistics';
import { drawBeta, drawBinomial, drawGamma, drawStudentT } from '../../src/math/variates';

const COUNT = 40_000;

it.each([
  ['uniform', (random) => random.uniform(), 0.5, 1 / 12],
  ['normal', (random) => random.normal(), 0, 1],
  ['gamma of shape 0.5', (random) => drawGamma(0.5, random), 0.5, 0.5],
  ['gamma of shape 7', (random) => drawGamma(7, random), 7, 7],
  ['beta', (random) => drawBeta(2, 6, random), 0.25, 12 / (64 * 9)],
  ["Student's t", (random) => drawStudentT(10, random), 0, 1.25],
  ['small binomial', (random) => drawBinomial(10, 0.3, random), 3, 2.1],
  ['large binomial', (random) => drawBinomial(2000, 0.1, random), 200, 180],
])('draws a %s with the right mean and variance', (_, draw, trueMean, trueVariance) => {
  const random = createRandom(3);
  const values = Array.from({ length: COUNT }, () => draw(random));
  expect(Math.abs(mean(values) - trueMean)).toBeLessThan(4 * Math.sqrt(trueVariance / COUNT));
  expect(Math.abs(variance(values) / trueVariance - 1)).toBeLessThan(0.06);
});

it('starts unrelated streams from neighbouring seeds and stream numbers', () => {
  const firsts = Array.from(
    { length: 10_000 },
    (_, index) => createRandom(index % 100, Math.floor(index / 100)).uniform() - 0.5,
  );
  expect(new Set(firsts).size).toBe(firsts.length);
  for (const lag of [1, 100]) {
    expect(
      Math.abs(12 * mean(firsts.slice(lag).map((value, index) => value * firsts[index]))),
    ).toBeLessThan(0.04);
  }
});
