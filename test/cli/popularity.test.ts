import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { barometer } from '../support/cli';

const QUICK = ['popularity', '--dataset', 'sample', '--preset', 'monthly', '--as-of', '2008-12-31'];
const folder = mkdtempSync(join(tmpdir(), 'barometer-'));

describe('barometer popularity', () => {
  it('prints one JSON document with the names of the contract', () => {
    const { stdout, status } = barometer([...QUICK, '--scenario', '20', '--json']);
    expect(status).toBe(0);
    const { parameters, diagnostics, series, forecast, data, scenario } = JSON.parse(stdout);
    expect(parameters.map(({ name }) => name)).toEqual([
      'baseline',
      'honeymoon',
      'log_unemp_effect',
      'amplitude_trend',
      'ls_trend',
      'theta_offset',
    ]);
    expect(
      parameters.every(({ sd, essBulk, rHat }) => sd > 0 && essBulk >= 400 && rHat <= 1.01),
    ).toBe(true);
    expect(diagnostics.minEssBulk).toBeGreaterThanOrEqual(400);
    expect(diagnostics.seconds).toBeGreaterThan(0);
    expect(series).toHaveLength(48);
    expect(forecast.map(({ date }) => date)).toEqual(['2009-01-31', '2009-02-28', '2009-03-31']);
    expect(
      [...series, ...forecast].every(
        ({ lower, median, upper }) => 0 < lower && lower < median && median < upper && upper < 1,
      ),
    ).toBe(true);
    expect(forecast[0].difference.upper).toBeGreaterThan(forecast[0].difference.lower);
    expect([data.simulated, scenario.extrapolation]).toEqual([true, true]);
  });

  it('prints tables that say when the data is simulated, under the priors given', () => {
    const { stdout } = barometer([
      ...QUICK,
      '--prior',
      'honeymoon=-2,0.001',
      '--drop-pollster',
      'pollster 2',
    ]);
    expect(stdout).toContain('Simulated data: 144 polls');
    expect(stdout).toMatch(/honeymoon +-2\.000/);
  });

  it('prints no result of an unconverged fit', () => {
    const { stdout, stderr, status } = barometer([
      ...QUICK,
      '--draws',
      '20',
      '--max-draws',
      '20',
      '--json',
    ]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain('did not converge');
  });

  it.each([
    ['--draws', 'many'],
    ['--scenario', '0'],
    ['--as-of', '2021-02-30'],
    ['--prior', 'baseline=0,-1'],
    ['--drop-pollster', 'Nobody'],
  ])('names the option in %s %s', (option, value) => {
    const { stdout, stderr, status } = barometer([...QUICK, option, value]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(option);
  });

  it('names the row of a malformed file', () => {
    const file = join(folder, 'polls.csv');
    writeFileSync(
      file,
      'date,approve,disapprove\n2020-01-05,40,50\n2020-02-05,forty,50\n2020-03-05,42,50\n',
    );
    const { stderr, status } = barometer(['popularity', '--polls', file]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/row 3.*forty/i);
  });

  it('says how to get the real data when there is none', () => {
    const { stderr, status } = barometer(['popularity'], {
      BAROMETER_DATA: folder,
      XDG_CACHE_HOME: folder,
    });
    expect(status).toBe(1);
    expect(stderr).toContain('BAROMETER_DATA');
  });
});
