import { expect, test } from '@playwright/test';
import { sharedIsAbsent } from '../../test/support/sharedFolder';
import { figure, numbersIn, openView, waitForConvergence } from '../support/page';

test.skip(() => sharedIsAbsent('the election what-if'));

test('task 4: call Florida, shift every poll, and see the electoral college follow', async ({
  page,
}) => {
  const stat = async (name) =>
    numbersIn(
      await page.getByRole('group', { name, exact: true }).locator('.stat-value').innerText(),
    )[0];
  const call = async (state, party) => {
    await page.getByLabel('State', { exact: true }).selectOption({ label: state });
    await page.getByRole('button', { name: `${party} wins` }).press('Enter');
  };
  const clear = () => page.getByRole('button', { name: 'Clear the scenario' }).press('Enter');
  const fits = () =>
    page.evaluate(
      () =>
        performance.getEntriesByName('run-ended').filter((mark) => mark.detail.kind === 'election')
          .length,
    );
  await openView(page, 'election');
  await waitForConvergence(page);
  const plain = {
    chance: await stat('Democrat wins'),
    votes: await stat('Democrat’s electoral votes'),
    share: await stat('Democrat’s two-party vote'),
  };
  expect(plain.chance).toBeGreaterThan(85);

  await test.step('a click calls Florida, and similar states follow', async () => {
    const florida = figure(page, 'election-map').locator('[data-state=FL]');
    await florida.dispatchEvent('click');
    expect(await stat('Democrat wins')).toBeGreaterThanOrEqual(99);
    await florida.dispatchEvent('click');
    await expect(figure(page, 'electoral-votes')).toContainText(
      'Scenario: the Republican wins Florida.',
    );
    expect(await stat('Democrat wins')).toBeLessThan(plain.chance - 5);
    expect(await stat('Democrat’s electoral votes')).toBeLessThan(plain.votes - 29);
    await clear();
  });

  await test.step('a miss of three points moves the vote by three points, with no refit', async () => {
    await page.getByLabel('Polling miss').fill('-3');
    expect(await stat('Democrat’s two-party vote')).toBeCloseTo(plain.share - 3, 1);
    expect(await stat('Democrat wins')).toBeLessThan(60);
    expect(await fits()).toBe(1);
    await clear();
  });

  await test.step('a rare call gets more draws, and an absurd one no answer', async () => {
    await call('Michigan', 'Republican');
    await waitForConvergence(page);
    expect(await stat('Democrat wins')).toBeLessThan(60);
    await call('Wyoming', 'Democrat');
    await expect(page.getByText('too unlikely together')).toBeVisible();
    await expect(page.getByRole('group', { name: 'Democrat wins', exact: true })).toHaveCount(0);
    await clear();
    expect(await stat('Democrat’s electoral votes')).toBe(plain.votes);
  });

  await test.step('a more popular president lowers the challenger’s vote, after a refit', async () => {
    await page.getByLabel('Net approval in June').fill('55');
    await expect.poll(fits).toBe(2);
    await waitForConvergence(page);
    expect(await stat('Democrat’s two-party vote')).toBeLessThan(plain.share - 0.2);
  });
});
