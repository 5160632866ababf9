import { expect, type Locator, type Page } from '@playwright/test';
import { figure } from './page';

export const openPanel = (page: Page, name: string): Promise<void> =>
  page.getByRole('tab', { name, exact: true }).click();

/** Opens a panel, and waits until its figure holds final numbers. */
export async function openFigure(page: Page, panel: string, id: string): Promise<Locator> {
  await openPanel(page, panel);
  await expect(figure(page, id)).toHaveAttribute('data-standing', 'final');
  return figure(page, id);
}

export async function setSampler(page: Page, label: string, value: number): Promise<void> {
  const field = page.getByLabel(label, { exact: true });
  if (!(await field.isVisible())) await page.getByText('Sampler settings').click();
  await field.fill(String(value));
  await field.press('Enter');
}

/** The text of each cell on the table's current page. */
export async function cellsOf(table: Locator): Promise<string[][]> {
  const rows = table.locator('tbody tr');
  await rows.first().waitFor();
  return rows.evaluateAll((all) =>
    all.map((row) => [...row.children].map((cell) => cell.textContent ?? '')),
  );
}
