import writeExcelFile from 'write-excel-file/node';

/** The first row is the header. Texts are marked as text, so that 007 keeps its zeros and =x is no formula. */
export function writeWorkbook(rows: (string | number)[][]): Promise<Uint8Array> {
  const cells = rows.map((row, index) =>
    row.map((value) => {
      if (typeof value === 'number') return { value };
      return value === ''
        ? null
        : { value, type: String, format: '@', ...(index === 0 && { fontWeight: 'bold' as const }) };
    }),
  );
  return writeExcelFile(cells, {
    columns: rows[0]?.map(() => ({ width: 24 })),
    stickyRowsCount: 1,
  }).toBuffer();
}
