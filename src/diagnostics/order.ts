/** Sorting by index, in linear time: the dearest step of every rank-based diagnostic. */

const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;
const LARGEST_KEY = DIGITS * DIGITS - 1;
/** Up to this many values that share a key are finished by insertion. */
const SHORT_RUN = 24;

/** Sorts arrays of one length, reusing its buffers: each call overwrites the last one's result. */
export class Sorter {
  /** Indices of the values, smallest value first. */
  readonly order: Int32Array;
  readonly sorted: Float64Array;
  private readonly keys: Int32Array;
  /** Each entry packs an index, below 2²¹, with its key's high digit. */
  private readonly byLowDigit: Int32Array;
  private readonly starts = new Int32Array(2 * DIGITS);

  constructor(size: number) {
    if (size > 2 ** (32 - DIGIT_BITS)) throw new RangeError(`Too many values to sort: ${size}`);
    this.order = new Int32Array(size);
    this.sorted = new Float64Array(size);
    this.keys = new Int32Array(size);
    this.byLowDigit = new Int32Array(size);
  }

  /**
   * A two-pass radix sort on each value's place between the extremes, to 22 bits; the few values
   * that share a place are then compared. False, with no result, when a value is not finite.
   */
  sort(values: Float64Array): boolean {
    const { order, sorted, keys, byLowDigit, starts } = this;
    const size = order.length;
    let least = Infinity;
    let greatest = -Infinity;
    for (let index = 0; index < size; index++) {
      const value = values[index];
      if (!Number.isFinite(value)) return false;
      if (value < least) least = value;
      if (value > greatest) greatest = value;
    }

    const scale = LARGEST_KEY / (greatest - least);
    starts.fill(0);
    for (let index = 0; index < size; index++) {
      const key = ((values[index] - least) * scale) | 0;
      keys[index] = key;
      starts[key & (DIGITS - 1)]++;
      starts[DIGITS + (key >> DIGIT_BITS)]++;
    }
    for (let digit = 0, low = 0, high = 0; digit < DIGITS; digit++) {
      const lowCount = starts[digit];
      const highCount = starts[DIGITS + digit];
      starts[digit] = low;
      starts[DIGITS + digit] = high;
      low += lowCount;
      high += highCount;
    }
    for (let index = 0; index < size; index++) {
      const key = keys[index];
      byLowDigit[starts[key & (DIGITS - 1)]++] = (index << DIGIT_BITS) | (key >> DIGIT_BITS);
    }
    for (let place = 0; place < size; place++) {
      const entry = byLowDigit[place];
      const index = entry >>> DIGIT_BITS;
      const target = starts[DIGITS + (entry & (DIGITS - 1))]++;
      order[target] = index;
      sorted[target] = values[index];
    }

    for (let place = 1; place < size; place++) {
      if (sorted[place] < sorted[place - 1]) place = this.sortRunAround(place, values) - 1;
    }
    return true;
  }

  /** Orders the values that share a key with the one at `place`, and returns where they end. */
  private sortRunAround(place: number, values: Float64Array): number {
    const { order, sorted, keys } = this;
    const key = keys[order[place]];
    let start = place;
    let end = place;
    while (start > 0 && keys[order[start - 1]] === key) start--;
    while (end < order.length && keys[order[end]] === key) end++;

    if (end - start > SHORT_RUN) {
      order.subarray(start, end).sort((first, second) => values[first] - values[second]);
    } else {
      for (let next = place; next < end; next++) {
        const index = order[next];
        let hole = next;
        for (; hole > start && values[order[hole - 1]] > values[index]; hole--) {
          order[hole] = order[hole - 1];
        }
        order[hole] = index;
      }
    }
    for (let next = start; next < end; next++) sorted[next] = values[order[next]];
    return end;
  }
}
