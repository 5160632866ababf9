/** Prints a Markdown table row by row, as each is measured. */
export function table(
  title: string,
  header: readonly string[],
): (...cells: (string | number)[]) => void {
  const print = (...cells: (string | number)[]): void => {
    const texts = cells.map((cell) =>
      typeof cell === 'number' ? cell.toLocaleString('en', { maximumSignificantDigits: 3 }) : cell,
    );
    console.log(`| ${texts.join(' | ')} |`);
  };
  console.log(`\n## ${title}\n`);
  print(...header);
  print(...header.map(() => '---'));
  return print;
}

/** 0 stands for none over 50 ms. */
export const taskLength = (milliseconds: number): string =>
  milliseconds === 0 ? '< 50' : milliseconds.toFixed(0);
