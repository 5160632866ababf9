import { strFromU8, unzipSync } from 'fflate';
import readWorkbook, { type CellValue } from 'read-excel-file/universal';
import { UserError } from '../../text/phrase';
import { BYTES_PER_MEGABYTE, MAX_UNZIPPED_MEGABYTES } from './limits';
import { PROBLEMS } from './text';
import type { Sheet } from './types';

/** The library gives a date cell as the UTC instant that the sheet shows. */
const cellText = (cell: CellValue | null): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');

export async function splitWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    let unzipped = 0;
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        unzipped += originalSize;
        if (unzipped > MAX_UNZIPPED_MEGABYTES * BYTES_PER_MEGABYTE)
          throw new UserError(PROBLEMS.expandsTooFar(MAX_UNZIPPED_MEGABYTES));
        return name === 'xl/workbook.xml';
      },
    });
    const from1904 = /date1904="(1|true)"/.test(strFromU8(parts['xl/workbook.xml']));
    return (await readWorkbook(bytes)).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(cellText)),
      decimalPoint: true,
      from1904,
    }));
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(PROBLEMS.damagedWorkbook);
  }
}
