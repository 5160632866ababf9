/** What commands print. Results go to standard output, all else to standard error. */

const BAR_WIDTH = 30;

export function printJson(document: unknown): void {
  console.log(JSON.stringify(document, null, 2));
}

/** The first column is aligned left, the others right. */
export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = header.map((title, column) =>
    rows.reduce((width, row) => Math.max(width, row[column].length), title.length),
  );
  const lines = [header, ...rows].map((row) =>
    row
      .map((cell, column) =>
        column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]),
      )
      .join('  '),
  );
  console.log(`${lines.join('\n')}\n`);
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Draws a bar on a terminal; a fraction of 1 clears it. */
export function showProgress(label: string, fraction: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '█'.repeat(Math.round(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, '░');
  process.stderr.cursorTo(0);
  if (fraction < 1) process.stderr.write(`${label} ${bar} ${Math.floor(100 * fraction)}%`);
  process.stderr.clearLine(1);
}
