import { describe, expect, it, vi } from 'vitest';
import { mean } from '../../../src/math/statistics';
import { compare, crossValidate } from '../../../src/models/checks/questions';
import { pooled } from '../../../src/sampler/draws';
import fixture from '../../fixtures/arviz/checks.json';
import { finish, normalFit, normalLogDensity, readings } from './normalFit';

const near = (value: number) => expect.closeTo(value, 8);
const stored = ({ scale, centre }) => normalFit(fixture.observed, scale, centre);
const validate = (fit, watched = null) => finish(() => crossValidate(fit, { watched }));

describe('crossValidate', () => {
  it.each(Object.entries(fixture.fits))('equals ArviZ: %s', (_, expected) => {
    expect(validate(stored(expected))).toMatchObject({
      elpd: { estimate: near(expected.elpd), standardError: near(expected.standardError) },
      pLoo: near(expected.pLoo),
      paretoLimit: near(expected.paretoLimit),
      unreliable: expected.paretoK.filter((k) => k > expected.paretoLimit).length,
      observations: expected.pointwise.map((elpd, item) => ({
        elpd: near(elpd),
        paretoK: near(expected.paretoK[item]),
      })),
    });
  });

  it('matches the exact refit without each reading, and finds the outlier most influential', () => {
    const [scale, observed] = [0.03, [...readings(29, 0.03), 0.5]];
    const watched = { name: 'centre', logOdds: false };
    const { observations } = validate(normalFit(observed, scale), watched);
    observations.forEach(({ elpd, shift, shiftError, influence }, item) => {
      const rest = mean(observed.toSpliced(item, 1));
      const moved = mean(observed) - rest;
      const divergence = 0.5 * (29 / 30 - 1 + Math.log(30 / 29) + 29 * (moved / scale) ** 2);
      expect(elpd).toBeCloseTo(
        normalLogDensity(observed[item], rest, scale * Math.sqrt(30 / 29)),
        1,
      );
      expect(Math.abs(shift - moved)).toBeLessThan(4 * shiftError);
      expect(shiftError).toBeLessThan(0.0003);
      expect(influence / divergence).toBeCloseTo(1, 0);
    });
    expect(Math.max(...observations.map((row) => row.influence))).toBe(observations[29].influence);
  });

  it('takes out of the fit only what a discounted reading put in', () => {
    // Thirty readings at power 1/3 inform the centre as ten would.
    const [scale, observed] = [0.03, [...readings(29, 0.03), 0.5]];
    const centres = pooled(normalFit(observed, scale * Math.sqrt(3)).draws, 'centre');
    const fit = normalFit(observed, scale, [centres]);
    fit.design.observations.items.forEach((item) => Object.assign(item, { power: 1 / 3 }));
    const { elpd, shift, shiftError } = validate(fit, { name: 'centre', logOdds: false })
      .observations[29];
    const rest = mean(observed.slice(0, 29));
    expect(elpd).toBeCloseTo(normalLogDensity(0.5, rest, scale * Math.sqrt(1 + 3 / 29)), 1);
    expect(Math.abs(shift - (mean(observed) - rest))).toBeLessThan(4 * shiftError);
  });

  it('measures a shift in log-odds as a share', () => {
    const observed = [...readings(29, 0.03), 0.5];
    const [plain, odds] = [false, true].map(
      (logOdds) =>
        validate(normalFit(observed, 0.03), { name: 'centre', logOdds }).observations[29].shift,
    );
    expect(odds / plain).toBeCloseTo(0.24, 2);
  });

  it('works in batches, and visits each observation once', () => {
    const fit = normalFit(readings(250, 0.03), 0.03);
    const visits = vi.spyOn(fit.design.observations, 'logLikelihood');
    const watched = { name: 'centre', logOdds: false };
    expect(crossValidate(fit, { watched })).toEqual({ done: 100, total: 250, result: null });
    expect(validate(fit)).toBe(validate(fit, watched));
    expect(visits).toHaveBeenCalledTimes(250);
  });

  it('marks as unreliable an observation that some draw finds impossible', () => {
    const fit = normalFit(readings(5, 0.03), 0.03);
    vi.spyOn(fit.design.observations, 'logLikelihood').mockReturnValueOnce(
      new Float64Array(4000).fill(-Infinity, 0, 1),
    );
    expect(validate(fit).observations[0]).toMatchObject({ paretoK: Infinity, elpd: NaN });
  });
});

describe('compare', () => {
  it('equals ArviZ', () => {
    const [wide, narrow] = [stored(fixture.fits.wide), stored(fixture.fits.narrow)];
    const { estimate, standardError } = fixture.wideMinusNarrow;
    expect(finish(() => compare(wide, {}, narrow))).toMatchObject({
      shared: 12,
      unshared: 0,
      difference: { estimate: near(estimate), standardError: near(standardError) },
    });
  });

  it('pairs readings by identity, in any order, and counts the rest', () => {
    const [fit, other] = [
      normalFit([0.4, 0.4, 0.45, 0.38], 0.03),
      normalFit([0.38, 0.4, 0.41], 0.03),
    ];
    const [ours, theirs] = [fit, other].map((each) => validate(each).observations);
    expect(finish(() => compare(fit, {}, other))).toMatchObject({
      shared: 2,
      unshared: 3,
      difference: { estimate: near(ours[0].elpd + ours[3].elpd - theirs[1].elpd - theirs[0].elpd) },
    });
  });

  it('names a winner only when the difference is clear', () => {
    const [right, close, wrong] = [0.03, 0.031, 0.09].map((scale) =>
      normalFit(readings(40, 0.03), scale),
    );
    const outcome = (fit, other) => finish(() => compare(fit, {}, other)).outcome;
    expect([outcome(right, wrong), outcome(wrong, right), outcome(right, close)]).toEqual([
      'better',
      'worse',
      'unclear',
    ]);
  });

  it('refuses runs on different observations', () => {
    expect(() => compare(normalFit([0.1, 0.2], 1), {}, normalFit([0.3, 0.4], 1))).toThrow(
      /same observations/,
    );
  });
});
