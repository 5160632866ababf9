import { describe, expect, test } from 'vitest';
import { bandedSolver } from '../../src/gp/banded/solver';
import { denseSolver } from '../../src/gp/dense/solver';
import { KERNEL_NAMES } from '../../src/gp/solver';
import { symmetricEigen } from '../../src/math/eigen';
import { createRandom } from '../../src/math/random';
import { expectGradient } from '../support/gradient';
import {
  AMPLITUDE,
  errorsOf,
  example,
  gaussianTarget,
  integrate,
  largestGap,
  LENGTH_SCALES,
  plainCovariance,
} from './plain';
import { EXACT, expectWithin, INTERPOLATED } from './tolerances';

const isExact = (solver, kernel) => solver === bandedSolver && kernel.startsWith('matern');

function noise(length, seed = 5) {
  const values = new Float64Array(length);
  createRandom(seed).fillNormal(values);
  return values;
}

describe.each([bandedSolver, denseSolver])('the $name solver', (solver) => {
  describe.each(KERNEL_NAMES)('with %s', (kernel) => {
    const exact = isExact(solver, kernel);

    test.each(LENGTH_SCALES)('is the textbook process at length scale %d', (lengthScale) => {
      const errors = errorsOf(solver, example(kernel, lengthScale), exact ? 0 : undefined);
      expectWithin(errors, exact ? EXACT : INTERPOLATED);
    });

    test.each([0.004, ...LENGTH_SCALES])('has the right gradient at %d', (lengthScale) => {
      const target = gaussianTarget(solver, example(kernel, lengthScale));
      expectGradient(target, target.at(noise(target.whitener.dimension)), { step: 1e-4 });
    });

    test('leaves a posterior close to a standard normal', () => {
      for (const lengthScale of LENGTH_SCALES.slice(0, -1)) {
        const { curvature } = integrate(solver, example(kernel, lengthScale));
        const { values } = symmetricEigen(curvature, Math.sqrt(curvature.length));
        for (const value of values) expect(Math.abs(value - 1)).toBeLessThan(exact ? 1e-9 : 1);
      }
    });

    test('draws prior paths with the kernel’s covariance, each at its own length scale', () => {
      const [count, steps] = [6000, 9];
      const problems = [1.3, 7].map((lengthScale) => example(kernel, lengthScale, [3, 6], 0));
      const lengthScales = new Float64Array(2 * count).map((_, path) => (path % 2 ? 7 : 1.3));
      const paths = solver.drawPaths(problems[0].process, lengthScales, createRandom(1));
      problems.forEach((problem, parity) => {
        const found = new Float64Array(steps * steps).map((_, index) => {
          let sum = 0;
          for (let start = parity * steps; start < paths.length; start += 2 * steps) {
            sum += paths[start + (index % steps)] * paths[start + Math.floor(index / steps)];
          }
          return sum / count;
        });
        const expected = plainCovariance(problem).map((value) => value / AMPLITUDE ** 2);
        expect(largestGap(found, expected)).toBeLessThan(4 * Math.sqrt(2 / count));
      });
    });
  });

  test.each([
    [0, 800, 0],
    [0, NaN, 0],
    [800, 1, 0],
    [NaN, 1, 0],
    [0, 1, 800],
  ])('finds the scalars %d, %d, %d out of reach, and recovers', (...scalars) => {
    const problem = example('matern52', 4);
    const whitener = solver.whitener(problem.process, problem.precisions);
    const at = (values) =>
      whitener.forward(values, problem.residuals, noise(whitener.dimension), noise(problem.steps));
    const before = at(problem.scalars);
    expect(at(Float64Array.from(scalars))).toBe(-Infinity);
    expect(at(problem.scalars)).toBe(before);
  });

  test.each(['matern12', 'matern52', 'periodic'])('needs no reading at all for %s', (kernel) => {
    const problem = example(kernel, 4, [1, 0, 5]);
    problem.precisions.fill(0);
    const exact = isExact(solver, kernel);
    expectWithin(errorsOf(solver, problem, exact ? 0 : undefined), exact ? EXACT : INTERPOLATED);
  });
});

test.each(['matern12', 'matern32', 'matern52'])(
  'banded %s whitens 5,000 steps exactly, however long the length scale',
  (kernel) => {
    for (const lengthScale of [0.2, 40, 5000]) {
      const target = gaussianTarget(bandedSolver, example(kernel, lengthScale, [5000]));
      const [first, second] = [1, 2].map((seed) => {
        const white = noise(target.whitener.dimension, seed);
        const logDensity = target.logDensity(target.at(white), new Float64Array(target.dimension));
        return white.reduce((sum, value) => sum + 0.5 * value * value, logDensity);
      });
      expect(first).toBeCloseTo(second, 6);
    }
  },
);

test('a dense result does not depend on the length scales visited before', () => {
  const problem = example('squared-exponential', 6.35);
  const [direct, roundabout] = [[], [90, 0.3, 7.1, 5.8]].map((detour) => {
    const target = gaussianTarget(denseSolver, problem);
    const position = target.at(noise(target.whitener.dimension));
    const gradient = new Float64Array(target.dimension);
    for (const scale of detour) target.logDensity(position.with(1, Math.log(scale)), gradient);
    return [target.logDensity(position, gradient), gradient];
  });
  expect(roundabout).toEqual(direct);
});

test('the dense solver refuses a series past its limit at once', () => {
  const { process, precisions } = example('periodic', 4, [1001]);
  expect(() => denseSolver.whitener(process, precisions)).toThrow(/at most 1000 time steps/);
});
