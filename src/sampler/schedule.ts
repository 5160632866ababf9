const FIRST_WINDOW = 10;
/** Share of warm-up left at the end, for the step size alone. */
const CLOSING_SHARE = 0.2;

/**
 * The iteration counts at which the metric is re-estimated from the draws since the last one.
 * Windows double in length; the last takes what a further doubling could not fill.
 */
export function metricUpdates(warmup: number): number[] {
  const lastUpdate = Math.floor(warmup * (1 - CLOSING_SHARE));
  const updates: number[] = [];
  for (let start = 0, length = FIRST_WINDOW; start + length <= lastUpdate; length *= 2) {
    start = start + 3 * length > lastUpdate ? lastUpdate : start + length;
    updates.push(start);
  }
  return updates;
}
