/** Audit pollsters: rank polls by influence. */
import { expect, test } from '@playwright/test';
import { cellsOf, openFigure } from '../support/diagnostics';
import { numbersIn, openView, waitForConvergence, withholdData } from '../support/page';

test('polls are ranked by influence on the fit, and on one estimate', async ({ page }) => {
  await withholdData(page);
  await openView(page, 'diagnostics');
  await waitForConvergence(page);
  const chart = await openFigure(page, 'Influence', 'influence');
  const ranking = page.getByRole('table', { name: 'The full ranking' });

  const overall = await cellsOf(ranking);
  const influences = overall.map((cells) => Number(cells[3]));
  expect(influences).toEqual(influences.toSorted((a, b) => b - a));
  expect(influences[0]).toBeGreaterThan(influences[14]);
  await expect(chart.locator('svg.chart')).toContainText(overall[0][1]);

  await page.getByRole('radio', { name: 'The whole fit' }).press('ArrowRight');
  await page.getByLabel('Among').selectOption('2011');
  await expect(chart).toContainText('Approval on 2011-12');
  await expect(chart).toHaveAttribute('data-standing', 'final');

  // The polls that move an estimate most are those taken around its date, by a plausible amount.
  const [first, second] = await cellsOf(ranking);
  for (const [, poll, , , shift] of [first, second]) {
    expect(poll).toMatch(/2011-1[12]|2012-0[12]/);
    expect(Math.abs(numbersIn(shift)[0])).toBeGreaterThan(0.05);
    expect(Math.abs(numbersIn(shift)[0])).toBeLessThan(3);
  }
});
