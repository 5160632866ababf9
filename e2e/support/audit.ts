import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** One line per faulty element; expect it to be empty. `rules` limits the audit. */
export async function axeViolations(page: Page, rules?: string[]): Promise<string[]> {
  const audit = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (rules ? audit.withRules(rules) : audit).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
}

/** What sticks out of the window or out of its chart, outside boxes made to scroll. */
export function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    // Charts follow a change of width a frame later.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const scrolls = (element: Element | null): boolean =>
      element !== null &&
      ((element.tagName !== 'DIALOG' && getComputedStyle(element).overflowX === 'auto') ||
        scrolls(element.parentElement));
    const windowBox = { left: 0, right: document.documentElement.clientWidth };
    return [...document.querySelectorAll('body *:not(svg *), svg text')]
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const room = element.parentElement?.closest('svg')?.getBoundingClientRect() ?? windowBox;
        const out = right > room.right + 2 || left < room.left - 2;
        return width > 1 && out && !scrolls(element.parentElement);
      })
      .map((element) => element.outerHTML.slice(0, 160));
  });
}
