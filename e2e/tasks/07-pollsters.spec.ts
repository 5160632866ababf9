/** Audit pollsters: house effects, and a fit without one firm. The true leans are +4, 0 and −4. */
import { expect, test } from '@playwright/test';
import { axeViolations, overflowing } from '../support/audit';
import { figure, numbersIn, openView, PHONE } from '../support/page';
import {
  card,
  expectNear,
  importKnownPolls,
  plottedRows,
  sentenceOf,
  statOf,
} from '../support/questions';

test('task 7: measure house effects, drop a firm and compare', async ({ page }) => {
  await importKnownPolls(page);
  await openView(page, 'compare');
  await page.getByLabel('Model', { exact: true }).selectOption('monthly');
  await openView(page, 'pollsters');
  const leans = card(page, 'House effects');

  await test.step('the monthly model says that it cannot tell', async () => {
    await expect(leans).toContainText('cannot measure their leans');
    await expect(figure(page, 'house-effects')).toHaveCount(0);
    await leans.getByRole('button', { name: 'Switch to the model of single polls' }).press('Enter');
  });

  await test.step('leans in points, with intervals', async () => {
    await sentenceOf(leans, /High \(phone\) reads highest.*Low \(internet\) lowest/);
    const rows = await plottedRows(page, 'house-effects');
    expect(rows.map(([pollster]) => pollster)).toEqual(['High', 'Middle', 'Low']);
    [4, 0, -4].forEach((truth, row) => {
      const [lean, lower, upper, , polls] = numbersIn(rows[row].slice(2).join(' '));
      expectNear(lean, truth, 0.7);
      expect([lower < lean, lean < upper, upper - lower < 2]).toEqual([true, true, true]);
      expect(polls).toBe(36);
    });
  });

  const drop = card(page, 'Drop and compare');
  const moved = card(page, 'How far the estimate moved');
  await test.step('without the high firm, the average pollster reads 2 points lower', async () => {
    await drop.getByLabel('Pollster to drop').selectOption('High');
    await drop.getByRole('button', { name: 'Drop the pollster' }).press('Enter');
    await sentenceOf(moved, /in the run “without High” and .* in the run “all polls”/);
    expectNear((await statOf(moved, 'All polls'))[0], 42, 1.5);
    expectNear((await statOf(moved, 'Difference'))[0], -2, 1);
    await expect(figure(page, 'dropped').locator('[data-mark="estimate"]')).toHaveCount(2);
    expect(await sentenceOf(leans, 'Middle (phone) reads highest')).toContain('Left out: High.');

    await page.setViewportSize(PHONE);
    expect(await overflowing(page)).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);
  });

  await test.step('restore it, and drop a method', async () => {
    await drop.getByRole('button', { name: 'Restore High' }).press('Enter');
    await expect(moved).toHaveCount(0);
    await drop.getByLabel('Method to drop').selectOption('phone');
    await drop.getByRole('button', { name: 'Drop the method' }).press('Enter');
    await sentenceOf(moved, '“without phone”');
    expectNear((await statOf(moved, 'Difference'))[0], -4, 1.5);
    await expect(leans).toContainText('there is no lean to measure');
    await expect(drop.getByRole('button', { name: 'Drop the pollster' })).toBeDisabled();
  });
});
