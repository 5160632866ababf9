import { tidy } from './words';

export type DecimalMark = '.' | ',';

const PLAIN = /^-?\d{1,15}(\.\d+)?$/;
const SPELT = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** One mark before exactly three digits: a thousand and four, or one and four thousandths. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = { '.': /^[-+]?\d{1,3}(,\d{3})+(\.|$)/, ',': /^[-+]?\d{1,3}(\.\d{3})+(,|$)/ };
const LONGEST_NUMBER = 40;

/** Without units or spaces between thousands, and with a leading hyphen for any minus. */
function bare(cell: string): string {
  if (cell.length > LONGEST_NUMBER) return '';
  return tidy(cell)
    .normalize('NFKC')
    .replace(/ ?%$|(?<=\d)[ '’](?=\d{3}(?!\d))/g, '')
    .replace(/^[−–] ?/, '-')
    .replace(/^\((.+)\)$|^([^-]+)-$/, '-$1$2');
}

/** The decimal mark that a number's own spelling proves. */
function provenMark(text: string): DecimalMark | null {
  const at = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
  if (at < 0 || AMBIGUOUS.test(text)) return null;
  const last = text[at] as DecimalMark;
  return text.indexOf(last) === at ? last : otherMark(last);
}

const otherMark = (mark: DecimalMark): DecimalMark => (mark === '.' ? ',' : '.');

/**
 * NaN unless the whole cell is a finite number. `1,004` is read with the decimal mark given;
 * with `either` its mark is the decimal one, and with `neither` it parts the thousands.
 */
export function parseNumber(
  cell: string,
  decimal: DecimalMark | 'either' | 'neither' = 'either',
): number {
  if (PLAIN.test(cell) && (decimal === 'either' || decimal === '.' || !cell.includes('.')))
    return Number(cell);
  let text = bare(cell);
  const written = text.includes(',') ? ',' : '.';
  const assumed = { either: written, neither: otherMark(written), '.': '.', ',': ',' } as const;
  const mark = provenMark(text) ?? assumed[decimal];
  if (GROUPED[mark].test(text)) text = text.replaceAll(otherMark(mark), '');
  if (mark === ',') text = text.includes('.') ? '' : text.replace(',', '.');
  const value = SPELT.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : NaN;
}

export const isNumber = (cell: string): boolean => !Number.isNaN(parseNumber(cell));

/** The mark that most of a column proves, and a cell whose value depends on it. */
export function surveyMarks(cells: readonly string[]): {
  mark: DecimalMark | null;
  ambiguous: string | undefined;
} {
  const texts = cells.filter(isNumber).map(bare);
  const marks = texts.map(provenMark);
  const lead = marks.reduce((sum, mark) => sum + Number(mark === '.') - Number(mark === ','), 0);
  return {
    mark: lead === 0 ? null : lead > 0 ? '.' : ',',
    ambiguous: texts.find((text) => AMBIGUOUS.test(text)),
  };
}
