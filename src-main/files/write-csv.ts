import { stringify } from 'csv-stringify/sync';

/** For a spreadsheet: the byte order mark makes Excel read UTF-8, and no cell becomes a formula. */
export function writeCsv(rows: (string | number | null)[][]): string {
  return stringify(rows, {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\n\r;\t]/,
  });
}
