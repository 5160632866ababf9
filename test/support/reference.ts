import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect } from 'vitest';

/** Stan's summary of a posterior, row by row. */
export function readReference(name) {
  const text = readFileSync(new URL(`../fixtures/reference/${name}.csv`, import.meta.url), 'utf8');
  return Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

/** Means within four Monte Carlo standard errors of both runs, and standard deviations within 10%. */
export function expectReference(summaries, reference) {
  expect(summaries).toHaveLength(reference.length);
  reference.forEach((stan, index) => {
    const { mean, sd, mcseMean } = summaries[index];
    expect(
      Math.abs(mean - stan.mean) / Math.hypot(mcseMean, stan.mcse_mean),
      stan.name,
    ).toBeLessThan(4);
    expect(Math.abs(sd / stan.sd - 1), stan.name).toBeLessThan(0.1);
  });
}
