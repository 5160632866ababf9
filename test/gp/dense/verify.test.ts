import { expect, test } from 'vitest';
import { withinSinglePrecision } from '../../../src/gp/dense/singlePrecision';
import { denseFactoriser } from '../../../src/gp/dense/solver';
import { checkKnownAnswer, trialProblem } from '../../../src/gp/dense/trial';
import { verified } from '../../../src/gp/dense/verify';
import { KERNEL_NAMES, SolverFailure } from '../../../src/gp/solver';

/** A device that alters each entry of the right answer. */
const altering = (alter) => ({
  batchSize: 2,
  factor: (...values) => denseFactoriser.factor(...values).map((factor) => factor.map(alter)),
});

function toHalfPrecision(value) {
  const unit = 2 ** (Math.floor(Math.log2(Math.abs(value) || 1)) - 10);
  return Math.round(value / unit) * unit;
}

const FAULTS = {
  'half precision': toHalfPrecision,
  zeros: () => 0,
  'one NaN': (value, index) => (index === 40 ? NaN : value),
  'one wrong entry': (value, index) => (index === 40 ? value + 0.01 : value),
};

test.each(KERNEL_NAMES)('single precision passes both checks with %s', (kernel) => {
  const device = verified(altering(Math.fround));
  checkKnownAnswer(device);
  expect(device.factor(trialProblem(kernel, 37), [0.01, 4, 1e5])).toHaveLength(3);
});

test.each(Object.entries(FAULTS))('a device that returns %s fails both', (_, alter) => {
  expect(() => checkKnownAnswer(altering(alter))).toThrow(SolverFailure);
  const problem = trialProblem('squared-exponential', 37);
  expect(() => verified(altering(alter)).factor(problem, [4])).toThrow(SolverFailure);
});

test('a right factor with a wrong derivative is refused', () => {
  const device = verified(altering((value, index) => (index % 2 ? 0.99 * value : value)));
  expect(() => device.factor(trialProblem('matern52', 37), [4])).toThrow(SolverFailure);
});

test('a covariance too flat for single precision never reaches the device', () => {
  const asked = [];
  const device = withinSinglePrecision({
    batchSize: 3,
    factor(problem, lengthScales) {
      asked.push(lengthScales);
      return denseFactoriser.factor(problem, lengthScales);
    },
  });
  const problem = trialProblem('squared-exponential', 120);
  const lengthScales = [5, 900, 20];
  expect(device.factor(problem, lengthScales)).toEqual(
    denseFactoriser.factor(problem, lengthScales),
  );
  device.factor(problem, [900, 1000, 1100]);
  expect(asked).toEqual([[5, 5, 20]]);
});
