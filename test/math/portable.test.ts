import { describe, expect, it } from 'vitest';
import { cosOfTurns, exp, expm1, log, log1p, power, sinOfTurns } from '../../src/math/portable';
import { createRandom } from '../../src/math/random';

const random = createRandom(1);
const between = (least, most) =>
  Array.from({ length: 20_000 }, () => least + (most - least) * random.uniform());
const small = between(-40, 0).map((x, index) => (index % 2 ? 1 : -1) * Math.exp(x));
const worst = (values, error) => values.reduce((most, x) => Math.max(most, error(x)), 0);

describe.each([
  ['exp', exp, [...between(-708, 709.78), ...small], [-746, -745.1, 710, 0]],
  ['log', log, [...between(-744, 709).map(Math.exp), ...between(0.5, 2)], [0, -1, 1]],
  ['log1p', log1p, [...between(-1, 50), ...small], [0, -1, -2]],
  ['expm1', expm1, [...between(-50, 50), ...small], [0, -800, 800]],
])('%s', (name, portable, values, edges) => {
  it('is within a few units of the last place', () => {
    expect(worst(values, (x) => Math.abs(portable(x) / Math[name](x) - 1))).toBeLessThan(
      4 * Number.EPSILON,
    );
  });

  it.each([...edges, NaN, Infinity, -Infinity])('agrees at %d', (x) => {
    expect(portable(x)).toBe(Math[name](x));
  });
});

it('raises to a power', () => {
  expect(worst(between(0, 1e4), (x) => Math.abs(power(x, -0.75) / x ** -0.75 - 1))).toBeLessThan(
    4e-15,
  );
});

it('gives sines and cosines', () => {
  const turns = between(-1, 1);
  const angle = (t) => 2 * Math.PI * t;
  expect(worst(turns, (t) => Math.abs(cosOfTurns(t) - Math.cos(angle(t))))).toBeLessThan(2e-15);
  expect(worst(turns, (t) => Math.abs(sinOfTurns(t) - Math.sin(angle(t))))).toBeLessThan(2e-15);
});
