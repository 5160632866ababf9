import referenceDigamma from '@stdlib/math-base-special-digamma';
import gammaln from '@stdlib/math-base-special-gammaln';
import { expect, it } from 'vitest';
import { logGammaAndDigamma } from '../../src/math/special';

it('equals stdlib from 1e-8 to 1e9', () => {
  const digamma = new Float64Array(1);
  const relativeError = (value, truth) => Math.abs(value - truth) / (1 + Math.abs(truth));
  for (let x = 1e-8; x < 1e9; x *= 1.07) {
    expect(relativeError(logGammaAndDigamma(x, digamma), gammaln(x))).toBeLessThan(1e-10);
    expect(relativeError(digamma[0], referenceDigamma(x))).toBeLessThan(1e-10);
  }
});
