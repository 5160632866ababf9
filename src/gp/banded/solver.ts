import type { Random } from '../../math/random';
import { sum } from '../../math/statistics';
import { cpuFactoriser } from '../dense/cpuFactoriser';
import { createDenseSolver } from '../dense/solver';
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

/** A kernel with no exact banded form keeps the band of correlations that exceed this. */
const BAND_CUTOFF = 1e-9;
const wideBand = createDenseSolver('banded', cpuFactoriser(BAND_CUTOFF));

function drawPaths(process: Process, lengthScales: Float64Array, random: Random): Float64Array {
  const order = ARMA_ORDERS[process.kernel];
  if (!order) return wideBand.drawPaths(process, lengthScales, random);
  const paths = new Float64Array(sum(process.segments) * lengthScales.length);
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
  whitener(process, precisions) {
    const order = ARMA_ORDERS[process.kernel];
    return order
      ? new ArmaWhitener(order, process.segments, precisions)
      : wideBand.whitener(process, precisions);
  },
  drawPaths,
};
