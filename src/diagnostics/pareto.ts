/** The generalised Pareto distribution, as a model of the largest importance weights. */

export interface Pareto {
  /** k: moments exist below order 1/k. */
  shape: number;
  scale: number;
}

/** The shape is shrunk towards 0.5, by a prior worth this many values. */
const PRIOR_WEIGHT = 10;

/** With θ = −shape / scale, the shape that is most likely given θ. */
function profileShape(excesses: Float64Array, theta: number): number {
  let total = 0;
  for (let index = 0; index < excesses.length; index++)
    total += Math.log1p(-theta * excesses[index]);
  return total / excesses.length;
}

const PRODUCT_RANGE = 1e200;
const NEAR_ZERO = 1e-4;

/** The same with one logarithm for many terms. It loses digits near θ = 0. */
function quickProfileShape(excesses: Float64Array, theta: number): number {
  let total = 0;
  let product = 1;
  for (let index = 0; index < excesses.length; index++) {
    const factor = 1 - theta * excesses[index];
    const next = product * factor;
    const inRange = next < PRODUCT_RANGE && next > 1 / PRODUCT_RANGE;
    if (!inRange) total += Math.log(product);
    product = inRange ? next : factor;
  }
  return (total + Math.log(product)) / excesses.length;
}

/** Zhang and Stephens (2009): the posterior mean of θ over a grid. `excesses` are positive and rising. */
export function fitPareto(excesses: Float64Array): Pareto {
  const count = excesses.length;
  const gridSize = 30 + Math.floor(Math.sqrt(count));
  const quartile = excesses[Math.floor(count / 4 + 0.5) - 1];
  const thetas = Array.from(
    { length: gridSize },
    (_, point) =>
      1 / excesses[count - 1] + (1 - Math.sqrt(gridSize / (point + 0.5))) / (3 * quartile),
  );
  const logLikelihoods = thetas.map((theta) => {
    const nearZero = Math.abs(theta * quartile) < NEAR_ZERO;
    const shape = (nearZero ? profileShape : quickProfileShape)(excesses, theta);
    return count * (Math.log(-theta / shape) - shape - 1);
  });
  const greatest = Math.max(...logLikelihoods);
  let weights = 0;
  let weightedThetas = 0;
  thetas.forEach((theta, point) => {
    const weight = Math.exp(logLikelihoods[point] - greatest);
    weights += weight;
    weightedThetas += weight * theta;
  });
  const theta = weightedThetas / weights;
  const shape = profileShape(excesses, theta);
  return {
    shape: (count * shape + PRIOR_WEIGHT * 0.5) / (count + PRIOR_WEIGHT),
    scale: -shape / theta,
  };
}

export function paretoQuantile({ shape, scale }: Pareto, probability: number): number {
  const exponential = -Math.log1p(-probability);
  return scale * (shape === 0 ? exponential : Math.expm1(shape * exponential) / shape);
}
