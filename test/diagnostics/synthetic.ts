import type { Random } from '../../src/math/random';
import { rowWidth, transitionColumn, type Block, type Draws } from '../../src/sampler/draws';

export function autoregressive(length: number, correlation: number, random: Random) {
  const values = new Float64Array(length);
  let value = random.normal();
  for (let draw = 0; draw < length; draw++) {
    value = correlation * value + Math.sqrt(1 - correlation ** 2) * random.normal();
    values[draw] = value;
  }
  return values;
}

/** `columns[column][chain]`, as a run would hold them. The first chain has the divergences. */
export function drawsOf(layout: Block[], columns: ArrayLike<number>[][], divergences = 0): Draws {
  const width = rowWidth(layout);
  const chains = columns[0].map(({ length }, chain) => {
    const rows = new Float32Array(length * width);
    columns.forEach((column, index) => {
      for (let draw = 0; draw < length; draw++) rows[draw * width + index] = column[chain][draw];
    });
    return rows;
  });
  for (let draw = 0; draw < divergences; draw++) {
    chains[0][draw * width + transitionColumn(layout, 'divergent')] = 1;
  }
  return { layout, chains };
}
