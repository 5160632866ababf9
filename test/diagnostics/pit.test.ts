import { expect, it } from 'vitest';
import { createLeaveOneOut, relativeEfficiency } from '../../src/diagnostics/loo';
import { pitCurve, probabilityIntegral } from '../../src/diagnostics/pit';
import fixture from '../fixtures/arviz/checks.json';
import { normalFit } from '../models/checks/normalFit';

it.each(Object.entries(fixture.fits))('gives ArviZ’s LOO-PIT: %s', (_, { scale, centre, pit }) => {
  const { design, draws } = normalFit(fixture.observed, scale, centre);
  const leaveOut = createLeaveOneOut(fixture.noise.length, relativeEfficiency(draws));
  const replicates = Float64Array.from(
    centre.flat(),
    (value, draw) => value + scale * fixture.noise[draw],
  );
  fixture.observed.forEach((observed, item) => {
    const { weights } = leaveOut(design.observations.logLikelihood(draws, item));
    expect(probabilityIntegral(replicates, weights, observed, 1)).toBeCloseTo(pit[item], 9);
  });
});

it('shares out the weight of ties', () => {
  expect(
    probabilityIntegral(Float64Array.of(1, 2, 3), Float64Array.of(0.2, 0.4, 0.4), 2, 0.25),
  ).toBeCloseTo(0.3, 12);
});

it('draws the empirical distribution inside ArviZ’s envelope', () => {
  const { pit } = fixture.fits.narrow;
  expect(pitCurve(Float64Array.from(pit))).toEqual(
    fixture.envelope[0].map((lower, rank) => {
      const level = rank / pit.length;
      return {
        level,
        excess: pit.filter((value) => value <= level).length / pit.length - level,
        lower: expect.closeTo(lower - level, 9),
        upper: expect.closeTo(fixture.envelope[1][rank] - level, 9),
      };
    }),
  );
});
