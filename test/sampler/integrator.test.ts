import { expect, it } from 'vitest';
import { integrate } from '../../src/sampler/integrator';
import { Metric } from '../../src/sampler/metric';
import { PhasePoint } from '../../src/sampler/phasePoint';

const spring = {
  dimension: 2,
  logDensity(position, gradient) {
    gradient.set(position.map((x) => -x));
    return -0.5 * (position[0] ** 2 + position[1] ** 2);
  },
};

function travel(start, metric, steps, stepSize) {
  let point = start;
  for (let step = 0; step < steps; step++) {
    const next = new PhasePoint(2);
    integrate(spring, metric, point, next, stepSize);
    point = next;
  }
  return point;
}

function released() {
  const point = new PhasePoint(2);
  point.position.set([1, 0]);
  point.momentum.set([0, 1]);
  spring.logDensity(point.position, point.gradient);
  return point;
}

it('follows a harmonic oscillator to second order', () => {
  const error = (steps) =>
    Math.abs(travel(released(), new Metric(2, [1]), steps, 1 / steps).position[1] - Math.sin(1));
  expect(error(10)).toBeLessThan(1e-3);
  expect(error(10) / error(20)).toBeCloseTo(4, 1);
});

it('keeps its energy and retraces its steps under a correlated metric', () => {
  const metric = new Metric(2, [1, 0.5]);
  metric.leadingRoot[2] = 0.7;
  const end = travel(released(), metric, 200, 0.3);
  expect(end.energy).toBeCloseTo(1, 2);
  const back = travel(end, metric, 200, -0.3);
  expect(back.position[0]).toBeCloseTo(1, 10);
  expect(back.momentum[1]).toBeCloseTo(1, 10);
  expect(back.momentumSum[0]).toBeCloseTo(0, 9);
});
