import writeExcelFile from 'write-excel-file/node';
import { writeCsv } from '../files/write-csv.ts';
import { cellNames, toCells } from './cells.ts';
import { writeAnkiText } from './formats/anki/anki-text-writer.ts';
import { writeGift } from './formats/moodle/gift-writer.ts';
import type { ExportFormat, Exportable } from './export-formats.ts';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

function writeQuestionMaster({ title, questionLine, questions }: Exportable): string {
  const lines = questions.flatMap(({ prompt, answers }) => [prompt, answers.join(' | ')]);
  return `${[title, questionLine || '{}', ...lines].map(oneLine).join('\n')}\n`;
}

/** Every cell is text, so that 007 keeps its zeros and =x is no formula. */
function writeWorkbook(rows: string[][]): Promise<Uint8Array> {
  const cells = rows.map((row, index) =>
    row.map((value) =>
      value === ''
        ? null
        : { value, type: String, format: '@', ...(index === 0 && { fontWeight: 'bold' as const }) },
    ),
  );
  return writeExcelFile(cells, {
    columns: cellNames.map(() => ({ width: 32 })),
    stickyRowsCount: 1,
  }).toBuffer();
}

export async function writeBank(bank: Exportable, format: ExportFormat): Promise<string | Uint8Array> {
  if (format === 'questionMaster') return writeQuestionMaster(bank);
  if (format === 'anki') return writeAnkiText(bank.questions);
  if (format === 'gift') return writeGift(bank.questions);
  const rows = [cellNames, ...bank.questions.map(toCells)];
  if (format === 'xlsx') return writeWorkbook(rows);
  // Reading drops the apostrophe that guards a formula, so one that is really there gets a second.
  return writeCsv(rows.map((row) => row.map((cell) => cell.replace(/^(?='['=+\-@＝＋－＠])/, "'"))));
}
