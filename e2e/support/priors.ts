import { expect, type Locator, type Page } from '@playwright/test';
import { figure, numbersIn } from './page';

export const priorEditor = (page: Page, name: string): Locator =>
  page.locator(`[data-prior="${name}"]`);

export const priorField = (page: Page, name: string, label: string): Locator =>
  priorEditor(page, name).getByRole('textbox', { name: label, exact: true });

/** The ends of a preview's 80% range, once it shows the present priors. */
export async function previewRange(
  page: Page,
  quantity: 'approval' | 'process',
): Promise<number[]> {
  const preview = figure(page, `prior-${quantity}`);
  await expect(preview).toHaveAttribute('data-standing', 'final');
  return numbersIn(await preview.getByText(/of values lie/).innerText()).slice(1);
}

/** A parameter's row of the prior-against-posterior table: each one's median, 10% and 90%. */
export async function priorAndPosterior(page: Page, name: string) {
  const chart = figure(page, 'prior-posterior');
  await expect(chart).toHaveAttribute('data-standing', 'final');
  const opener = chart.locator('.figure-foot [aria-expanded]');
  if ((await opener.getAttribute('aria-expanded')) === 'false') await opener.click();
  const row = chart.getByRole('row').filter({ has: page.getByText(name, { exact: true }) });
  const numbers = numbersIn(await row.innerText());
  return { prior: numbers.slice(0, 3), posterior: numbers.slice(3) };
}
