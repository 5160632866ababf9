/** A short name for a value's content, the same on every machine. Not proof against forgery. */
export function digestOf(value: unknown): string {
  const text = JSON.stringify(value);
  // Two multiplicative hashes of 32 bits, with unrelated odd multipliers.
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(((high << 5) | (high >>> 27)) ^ code, 0x85ebca6b);
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
