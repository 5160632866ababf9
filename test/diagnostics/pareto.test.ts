import { range } from 'd3-array';
import { expect, it } from 'vitest';
import { fitPareto, paretoQuantile } from '../../src/diagnostics/pareto';
import { mean, sum } from '../../src/math/statistics';

/** Zhang and Stephens's estimator, a logarithm at a time. */
function plainShape(excesses) {
  const count = excesses.length;
  const points = 30 + Math.floor(Math.sqrt(count));
  const quartile = excesses[Math.floor(count / 4 + 0.5) - 1];
  const shapeAt = (theta) => mean(excesses.map((excess) => Math.log1p(-theta * excess)));
  const thetas = range(points).map(
    (at) => 1 / excesses.at(-1) + (1 - Math.sqrt(points / (at + 0.5))) / (3 * quartile),
  );
  const fits = thetas.map((theta) => count * (Math.log(-theta / shapeAt(theta)) - shapeAt(theta)));
  const weights = fits.map((fit) => Math.exp(fit - Math.max(...fits)));
  const theta = sum(weights.map((weight, at) => weight * thetas[at])) / sum(weights);
  return (count * shapeAt(theta) + 5) / (count + 10);
}

it.each([-0.4, 0, 0.3, 1, 40])('fits a shape of %d as its plain twin does', (shape) => {
  const excesses = Float64Array.from(range(400), (rank) =>
    paretoQuantile({ shape, scale: 1e-120 }, (rank + 0.5) / 400),
  );
  expect(fitPareto(excesses).shape).toBeCloseTo(plainShape(excesses), 9);
  if (shape <= 1) expect(Math.abs(fitPareto(excesses).shape - shape)).toBeLessThan(0.05);
});
