import Papa from 'papaparse';

/** Papa's own pattern lets through a formula that holds a line break. */
const FORMULA = /^[=+\-@\t\r]/;
/** Without it, Excel reads UTF-8 as a legacy code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** Text that a spreadsheet would run gets a leading apostrophe. Numbers stay numbers. */
export function toCsv(rows: (string | number)[][]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
