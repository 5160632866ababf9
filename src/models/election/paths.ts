/** Weekly paths and house effects, drawn on demand from each stored draw and kept with the draws. */
import { exp, log } from '../../math/portable';
import { createRandom } from '../../math/random';
import { pooled, type Draws } from '../../sampler/draws';
import { stateDraws } from './outcomes';
import type { Smoother } from './smoother';

/** Draws share a factorisation when their `l` is the same to this step of its logarithm. */
const SPEED_STEP = 0.1;

/** Where the polls stood on election day in each draw, as offsets from the campaign's centre. */
function forecastEnds({ campaign }: Smoother, draws: Draws, limit: number): Float64Array[] {
  const hasError = draws.layout.some(({ name }) => name === 'poll_error');
  const errors = hasError ? stateDraws(draws, 'poll_error', limit) : null;
  return stateDraws(draws, 'final', limit).map((final, draw) =>
    final.map((value, k) => value + (errors?.[draw][k] ?? 0) - campaign.centre.logOdds[k]),
  );
}

/** The smoother's unknowns for each pooled draw, thinned to `limit`. */
function drawPaths(smoother: Smoother, draws: Draws, limit: number): Float32Array[] {
  const { year, centre, pinned } = smoother.campaign;
  const isForecast = centre.year < year;
  // An earlier cycle that is not pinned has no part in `l`, and walks at the usual speed.
  const steps = pooled(draws, 'l', 0, limit).map((speed) =>
    isForecast || pinned ? Math.round(log(speed) / SPEED_STEP) : 0,
  );
  const ends = isForecast ? forecastEnds(smoother, draws, limit) : null;
  const paths = new Array<Float32Array>(steps.length);
  for (const step of new Set(steps)) {
    const { evidence, complete } = smoother.eliminate(exp(step * SPEED_STEP));
    const pastEnd = smoother.likeliestEnd(evidence);
    steps.forEach((own, draw) => {
      if (own !== step) return;
      paths[draw] = new Float32Array(complete(ends?.[draw] ?? pastEnd, createRandom(year, draw)));
    });
  }
  return paths;
}

const drawn = new WeakMap<Draws, Map<string, Float32Array[]>>();

export function pathsOf(smoother: Smoother, draws: Draws, limit = Infinity): Float32Array[] {
  const known = drawn.get(draws) ?? new Map<string, Float32Array[]>();
  const key = `${smoother.campaign.year} ${limit}`;
  const paths = known.get(key) ?? drawPaths(smoother, draws, limit);
  drawn.set(draws, known.set(key, paths));
  return paths;
}
