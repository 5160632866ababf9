import type { Random } from '../../math/random';
import type { Process, Solver } from '../solver';
import {
  ARMA_ORDERS,
  COEFFICIENT_COUNT,
  MAX_ORDER,
  simulate,
  startState,
  writeCoefficients,
} from './arma';
import { ArmaWhitener } from './whitener';

function orderOf({ kernel }: Process): number {
  const order = ARMA_ORDERS[kernel];
  if (order === undefined) throw new Error(`The ${kernel} kernel has no banded form.`);
  return order;
}

function drawPaths(process: Process, lengthScales: Float64Array, random: Random): Float64Array {
  const order = orderOf(process);
  const steps = process.segments.reduce((sum, length) => sum + length, 0);
  const paths = new Float64Array(steps * lengthScales.length);
  const coefficients = new Float64Array(COEFFICIENT_COUNT);
  const noise = new Float64Array(order);
  const state = new Float64Array(MAX_ORDER);
  random.fillNormal(paths);
  let start = 0;
  for (const lengthScale of lengthScales) {
    writeCoefficients(order, lengthScale, 1, coefficients);
    for (const length of process.segments) {
      random.fillNormal(noise);
      startState(order, coefficients, noise, state);
      simulate(coefficients, state, paths.subarray(start, (start += length)));
    }
  }
  return paths;
}

export const bandedSolver: Solver = {
  name: 'banded',
  whitener: (process, precisions) =>
    new ArmaWhitener(orderOf(process), process.segments, precisions),
  drawPaths,
};
