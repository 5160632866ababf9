import { rowWidth, type Block, type Draws } from '../sampler/draws';

/** Collects batches. `draws` is a new object after each one, so it can key a cache. */
export class DrawStore {
  draws: Draws;

  constructor(layout: readonly Block[], chains: number) {
    this.draws = { layout, chains: Array.from({ length: chains }, () => new Float32Array(0)) };
  }

  /** Makes room for `draws` per chain. */
  reserve(draws: number): void {
    const { layout, chains } = this.draws;
    const roomy = chains.map((filled) => {
      const room = new Float32Array(draws * rowWidth(layout));
      room.set(filled);
      return room.subarray(0, filled.length);
    });
    this.draws = { layout, chains: roomy };
  }

  append(chain: number, rows: Float32Array): void {
    const { layout, chains } = this.draws;
    const filled = chains[chain];
    const longer = new Float32Array(filled.buffer, 0, filled.length + rows.length);
    longer.set(rows, filled.length);
    this.draws = { layout, chains: chains.with(chain, longer) };
  }
}
