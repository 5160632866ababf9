import { log } from './portable';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A seeded stream of random numbers. */
export interface Random {
  /** Uniform on the open interval (0, 1). */
  uniform(): number;
  normal(): number;
  fillNormal(target: Float64Array): void;
}

/** MurmurHash3's finaliser: nearby integers give unrelated ones. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Each (seed, stream) pair of 32-bit integers gives its own sequence. */
export function createRandom(seed: number, stream = 0): Random {
  const bits = xoroshiro128plusFromState(
    [1, 2, 3, 4].map((word) =>
      scramble(scramble(seed + Math.imul(word, 0x9e3779b9)) + scramble(stream + word)),
    ),
  );
  const uniform = (): number => ((bits.next() >>> 0) + 0.5) / 2 ** 32;

  /** Marsaglia's polar method, which yields normals in pairs. */
  function fillNormal(target: Float64Array): void {
    for (let index = 0; index < target.length;) {
      const x = (bits.next() + 0.5) / 2 ** 31;
      const y = (bits.next() + 0.5) / 2 ** 31;
      const radiusSquared = x * x + y * y;
      if (radiusSquared >= 1) continue;
      const scale = Math.sqrt((-2 * log(radiusSquared)) / radiusSquared);
      target[index++] = x * scale;
      if (index < target.length) target[index++] = y * scale;
    }
  }

  const spare = new Float64Array(32);
  let used = spare.length;
  function normal(): number {
    if (used === spare.length) {
      fillNormal(spare);
      used = 0;
    }
    return spare[used++];
  }

  return { uniform, normal, fillNormal };
}
