/** The textbook Gaussian process, and ways to read the same quantities off a solver. */
import { JITTER } from '../../src/gp/dense/factors';
import { cholesky, solveLower } from '../../src/math/cholesky';
import { dot } from '../../src/math/matrix';
import { createRandom } from '../../src/math/random';

const matern52 = (r) => (1 + Math.sqrt(5) * r + (5 * r * r) / 3) * Math.exp(-Math.sqrt(5) * r);
const periodic = (lag, period, width) =>
  Math.exp((-2 * Math.sin((Math.PI * lag) / period) ** 2) / width ** 2);

const PLAIN_KERNELS = {
  matern12: (lag, scale) => Math.exp(-lag / scale),
  matern32: (lag, scale) =>
    (1 + (Math.sqrt(3) * lag) / scale) * Math.exp((-Math.sqrt(3) * lag) / scale),
  matern52: (lag, scale) => matern52(lag / scale),
  'squared-exponential': (lag, scale) => Math.exp(-(lag ** 2) / (2 * scale ** 2)),
  'rational-quadratic': (lag, scale) => 1 / (1 + lag ** 2 / (4 * scale ** 2)) ** 2,
  periodic: (lag, scale, period) => periodic(lag, period, (2 * Math.PI * scale) / period),
  'trend-cycle': (lag, scale, period) => (matern52(lag / scale) + periodic(lag, period, 1)) / 2,
};

export const AMPLITUDE = 0.5;
const PRECISION_SCALE = 1.3;

/** Readings of uneven precision, with a gap and scattered holes. */
export function example(kernel, lengthScale, segments = [1, 2, 41], futureSteps = 6) {
  const random = createRandom(3);
  const steps = segments.reduce((sum, length) => sum + length, 0);
  const isGap = (step) => step % 11 === 1 || (step > 20 && step < 28);
  return {
    process: { kernel, period: 18, segments, futureSteps },
    lengthScale,
    steps,
    scalars: Float64Array.of(AMPLITUDE, lengthScale, PRECISION_SCALE).map(Math.log),
    precisions: Float64Array.from({ length: steps }, (_, step) =>
      isGap(step) ? 0 : 20 + 60 * random.uniform(),
    ),
    residuals: Float64Array.from(
      { length: steps },
      (_, step) => 0.3 * Math.sin(step / 3) + 0.1 * random.normal(),
    ),
  };
}

/** Over the steps and then the future. */
export function plainCovariance({ process, lengthScale, steps }, jitter = JITTER) {
  const segmentOf = process.segments.flatMap((length, index) => new Array(length).fill(index));
  const size = steps + process.futureSteps;
  const segment = (step) => segmentOf[Math.min(step, steps - 1)];
  return new Float64Array(size * size).map((_, index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    if (segment(row) !== segment(column)) return 0;
    const value = PLAIN_KERNELS[process.kernel](
      Math.abs(row - column),
      lengthScale,
      process.period,
    );
    return AMPLITUDE ** 2 * (value + (row === column ? jitter : 0));
  });
}

const zeros = (length) => new Float64Array(length);
const unit = (length, index) => zeros(length).map((_, at) => Number(at === index));

/** The path and its forecast, given the forecast's noise. */
function extend(whitener, { steps, process, residuals }, scalars, white, noise) {
  const values = zeros(steps + process.futureSteps);
  whitener.forward(scalars, residuals, white, values.subarray(0, steps));
  whitener.forecast({ fillNormal: (target) => target.set(noise) }, values.subarray(steps));
  return values;
}

/** With no weight on the readings, the map from white noise is a factor of the prior covariance. */
function impliedCovariance(solver, problem) {
  const whitener = solver.whitener(problem.process, problem.precisions);
  const scalars = problem.scalars.with(2, -100);
  const { dimension } = whitener;
  const inputs = dimension + problem.process.futureSteps;
  const size = problem.steps + problem.process.futureSteps;
  const covariance = zeros(size * size);
  for (let index = 0; index < inputs; index++) {
    const input = unit(inputs, index);
    const column = extend(
      whitener,
      problem,
      scalars,
      input.subarray(0, dimension),
      input.subarray(dimension),
    );
    covariance.forEach((_, at) => {
      covariance[at] += column[Math.floor(at / size)] * column[at % size];
    });
  }
  return covariance;
}

/** The posterior of `white` under Gaussian readings, over [scalars, residuals, white]. */
export function gaussianTarget(solver, problem) {
  const { steps, precisions } = problem;
  const whitener = solver.whitener(problem.process, precisions);
  const path = zeros(steps);
  const split = (values) => [
    values.subarray(0, 3),
    values.subarray(3, 3 + steps),
    values.subarray(3 + steps),
  ];
  return {
    whitener,
    dimension: 3 + steps + whitener.dimension,
    at: (white) => Float64Array.of(...problem.scalars, ...problem.residuals, ...white),
    logDensity(position, gradient) {
      const logPrior = whitener.forward(...split(position), path);
      const errors = path.map((value, step) => problem.residuals[step] - value);
      const pull = errors.map((error, step) => PRECISION_SCALE * precisions[step] * error);
      whitener.backward(pull, ...split(gradient));
      return logPrior - 0.5 * dot(errors, pull);
    },
  };
}

/**
 * What no choice of coordinates may change: the log density with the path integrated out, its
 * gradient by log amplitude and log length scale, and the posterior mean of path and forecast.
 * `curvature` is the precision of `white`, ideally the identity.
 */
export function integrate(solver, problem) {
  const target = gaussianTarget(solver, problem);
  const size = target.whitener.dimension;
  const gradientAt = (white) => {
    const gradient = zeros(target.dimension);
    target.logDensity(target.at(white), gradient);
    return gradient;
  };
  const pull = gradientAt(zeros(size)).slice(-size);
  const curvature = zeros(size * size);
  for (let row = 0; row < size; row++) {
    const moved = gradientAt(unit(size, row)).slice(-size);
    curvature.set(
      pull.map((value, column) => value - moved[column]),
      row * size,
    );
  }
  const factor = curvature.slice();
  cholesky(factor, size);
  const inverse = Array.from({ length: size }, (_, column) => {
    const solved = unit(size, column);
    solveLower(factor, size, solved);
    return solved;
  });
  solveLower(factor, size, pull);
  const mode = Float64Array.from(inverse, (column) => dot(column, pull));
  let logDensity = target.logDensity(target.at(mode), zeros(target.dimension));
  // The gradient is quadratic in `white`, so sigma points give its mean exactly.
  const centre = gradientAt(mode);
  const gradient = centre.slice(0, 2);
  for (let axis = 0; axis < size; axis++) {
    logDensity -= Math.log(factor[axis * size + axis]);
    for (const sign of [-1, 1]) {
      const shifted = gradientAt(mode.map((value, row) => value + sign * inverse[row][axis]));
      gradient.forEach((_, index) => (gradient[index] += (shifted[index] - centre[index]) / 2));
    }
  }
  const noise = zeros(problem.process.futureSteps);
  const mean = extend(target.whitener, problem, problem.scalars, mode, noise);
  return { logDensity, gradient, mean, curvature };
}

function plainFit(problem, jitter) {
  const { steps, precisions, residuals } = problem;
  const size = steps + problem.process.futureSteps;
  const prior = plainCovariance(problem, jitter).map(
    (value) => (value * Math.exp(2 * problem.scalars[0])) / AMPLITUDE ** 2,
  );
  const root = precisions.map((value) => Math.sqrt(PRECISION_SCALE * value));
  const factor = zeros(steps * steps).map((_, index) => {
    const [row, column] = [Math.floor(index / steps), index % steps];
    return Number(row === column) + root[row] * prior[row * size + column] * root[column];
  });
  cholesky(factor, steps);
  const whiten = (values) => {
    const solved = root.map((weight, step) => weight * values[step]);
    solveLower(factor, steps, solved);
    return solved;
  };
  const scores = whiten(residuals);
  const logDeterminant = scores.reduce((sum, _, k) => sum + Math.log(factor[k * steps + k]), 0);
  return {
    logDensity: -0.5 * dot(scores, scores) - logDeterminant,
    mean: zeros(size).map((_, row) => dot(scores, whiten(prior.subarray(row * size)))),
  };
}

/** The twin of `integrate`. */
function integratePlainly(problem, jitter = JITTER) {
  const step = 1e-4;
  const moved = (byAmplitude, byLength) =>
    plainFit(
      {
        ...problem,
        scalars: problem.scalars.with(0, problem.scalars[0] + byAmplitude),
        lengthScale: problem.lengthScale * Math.exp(byLength),
      },
      jitter,
    ).logDensity;
  const gradient = [moved(step, 0) - moved(-step, 0), moved(0, step) - moved(0, -step)];
  return { ...plainFit(problem, jitter), gradient: gradient.map((value) => value / (2 * step)) };
}

/** NaN if either holds one. */
export const largestGap = (first, second) =>
  first.reduce((gap, value, index) => Math.max(gap, Math.abs(value - second[index])), 0);

/** A solver's errors against the textbook, for one kernel and length scale. */
export function errorsOf(solver, problem, jitter) {
  const found = integrate(solver, problem);
  const plain = integratePlainly(problem, jitter);
  const covariance = impliedCovariance(solver, problem);
  return {
    covariance: largestGap(covariance, plainCovariance(problem, jitter)) / AMPLITUDE ** 2,
    logDensity: Math.abs(found.logDensity - plain.logDensity),
    gradient: largestGap(found.gradient, plain.gradient) / (1 + Math.hypot(...plain.gradient)),
    mean: largestGap(found.mean, plain.mean),
  };
}

/** None is on a knot of the dense solvers' spline. */
export const LENGTH_SCALES = [0.21, 1.05, 2.6, 6.35, 23, 3000];
