import { describe, expect, it } from 'vitest';
import { cholesky } from '../../src/math/cholesky';
import {
  createEnvelope,
  eliminate,
  substituteBack,
  substituteForward,
} from '../../src/math/envelope';
import { solve, tabulate } from '../../src/math/matrix';
import { createRandom } from '../../src/math/random';

const SIZE = 24;

describe('envelope elimination', () => {
  it.each([0, 9, 19, SIZE])('solves as a dense factor does, with %i pivots', (pivots) => {
    const random = createRandom(pivots);
    const first = new Int32Array(SIZE).map((_, row) => Math.floor((row + 1) * random.uniform()));
    const envelope = createEnvelope(first);
    const entry = (a, b) => {
      const [row, column] = a > b ? [a, b] : [b, a];
      return column < first[row] ? 0 : envelope.entries[envelope.origin[row] + column];
    };
    random.fillNormal(envelope.entries);
    envelope.origin.forEach((origin, row) => (envelope.entries[origin + row] = SIZE));
    const vector = new Float64Array(SIZE).map(random.normal);
    const solution = solve(tabulate(SIZE, entry), SIZE, vector);
    const leading = tabulate(pivots, entry);
    cholesky(leading, pivots);
    const logDiagonal = leading.filter((_, k) => k % (pivots + 1) === 0).map(Math.log);

    expect(eliminate(envelope, pivots)).toBeCloseTo(
      logDiagonal.reduce((a, b) => a + b, 0),
      10,
    );
    substituteForward(envelope, vector, pivots);
    const rest = tabulate(SIZE - pivots, (a, b) => entry(pivots + a, pivots + b));
    vector.set(solve(rest, SIZE - pivots, vector.slice(pivots)), pivots);
    substituteBack(envelope, vector, pivots);
    solution.forEach((value, k) => expect(vector[k]).toBeCloseTo(value, 12));
  });
});
