import { expect, it } from 'vitest';
import { predictiveCheck } from '../../../src/models/checks/questions';
import { finish, normalFit, readings } from './normalFit';

function check(assumedScale: number) {
  const fit = normalFit(readings(600, 0.03), assumedScale);
  const result = finish(() => predictiveCheck(fit, {}));
  const peak = ({ heights }) => Math.max(...heights);
  const higherPeaks = result.simulated.filter((curve) => peak(curve) > peak(result.observed));
  return { ...result, higherPeaks: higherPeaks.length };
}

it('passes the model that made the data', () => {
  const { coverage, calibration, strays, higherPeaks } = check(0.03);
  expect(calibration).toBe('right');
  expect(coverage).toBeCloseTo(0.8, 1);
  expect(strays).toBe(false);
  expect(higherPeaks).toBeGreaterThan(0);
  expect(higherPeaks).toBeLessThan(30);
});

it('exposes a model that is too sure of itself', () => {
  const { coverage, calibration, strays, higherPeaks } = check(0.015);
  expect(calibration).toBe('narrow');
  expect(coverage).toBeLessThan(0.55);
  expect(strays).toBe(true);
  expect(higherPeaks).toBe(30);
});
