/** A replacer for `JSON.stringify`: an object's keys may change order as it is stored and loaded. */
export function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A short name for some content, the same on every machine. Not proof against forgery. */
export function digestOf(value: unknown, bytes: ArrayLike<number> = []): string {
  // Two multiplicative hashes of 32 bits, with unrelated odd multipliers.
  const halves = Int32Array.of(0x811c9dc5, 0x9e3779b9);
  function mix(code: number): void {
    halves[0] = Math.imul(halves[0] ^ code, 0x01000193);
    halves[1] = Math.imul(((halves[1] << 5) | (halves[1] >>> 27)) ^ code, 0x85ebca6b);
  }
  const text = JSON.stringify(value, sortKeys);
  for (let at = 0; at < text.length; at++) mix(text.charCodeAt(at));
  for (let at = 0; at < bytes.length; at++) mix(bytes[at]);
  return Array.from(halves, (half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
