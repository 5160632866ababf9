import { createRandom, type Random } from '../math/random';
import type { Design, Model, Sampling } from '../models/model';
import { Chain } from '../sampler/chain';
import { joinRows, modelWidth, rowWidth } from '../sampler/draws';
import { TRANSITION_FIELDS } from '../sampler/target';

export interface Batch {
  /** Iterations done so far, warm-up included. */
  iteration: number;
  rows: Float32Array;
}

/** A chain that writes its draws as rows. They depend on the seed and the chain's index alone. */
export class ChainRunner {
  private readonly chain: Chain;
  private readonly drawRandom: Random;
  private readonly warmup: number;
  private readonly row: Float32Array;
  private readonly firstTransitionColumn: number;

  constructor(
    design: Design,
    private readonly model: Model,
    sampling: Sampling,
    index: number,
  ) {
    const chainRandom = createRandom(sampling.seed, 2 * index);
    this.drawRandom = createRandom(sampling.seed, 2 * index + 1);
    this.chain = new Chain(model, model.initialPosition(chainRandom), chainRandom, sampling);
    this.warmup = sampling.warmup;
    this.row = new Float32Array(rowWidth(design.layout));
    this.firstTransitionColumn = modelWidth(design.layout);
  }

  /** Samples until the chain has `draws` draws in all, or `pause` says to stop. */
  advance(draws: number, pause: () => boolean = () => false): Batch {
    const { chain, row } = this;
    const rows: Float32Array[] = [];
    while (chain.iteration < this.warmup + draws && !pause()) {
      const transition = chain.step();
      if (chain.iteration <= this.warmup) continue;
      this.model.writeDraw(chain.position, this.drawRandom, row);
      row.set(
        TRANSITION_FIELDS.map((field) => transition[field]),
        this.firstTransitionColumn,
      );
      rows.push(row.slice());
    }
    return { iteration: chain.iteration, rows: joinRows(rows) };
  }
}
