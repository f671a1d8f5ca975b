import { stillThere } from '../failure.ts';
import type { Database } from '../store/database.ts';
import type { MarkingLevel } from '../text/marking.ts';

export interface Bank {
  id: number;
  uuid: string;
  editionId: number;
  title: string;
  questionLine: string;
  language: string | null;
  marking: MarkingLevel;
  builtIn: 0 | 1;
  fileName: string;
  path: string | null;
  size: number;
}

export interface Question {
  id: number;
  uuid: string;
  prompt: string;
  answers: string[];
}

const selectBanks = `
  SELECT id, uuid, edition_id AS editionId, title, question_line AS questionLine, language, marking,
    built_in AS builtIn, file_name AS fileName, path, size
  FROM banks`;

/** The most recently used first. */
export function listBanks(db: Database): Bank[] {
  return db.prepare<[], Bank>(`${selectBanks} ORDER BY used_at DESC, id`).all();
}

export function getBank(db: Database, id: number): Bank {
  return stillThere(db.prepare<[number], Bank>(`${selectBanks} WHERE id = ?`).get(id));
}

/** The banks that came from a file of this name, in any letter case. */
export function banksFromFile(db: Database, fileName: string): Bank[] {
  const name = fileName.normalize().toLowerCase();
  return listBanks(db).filter((bank) => {
    const stored = bank.fileName.normalize().toLowerCase();
    return stored === name || stored.replace(/\.[^.]*$/, '') === name;
  });
}

export function markBankUsed(db: Database, id: number, time: number): void {
  db.prepare('UPDATE banks SET used_at = ? WHERE id = ?').run(time, id);
}

type QuestionRow = Omit<Question, 'answers'> & { answers: string };
const selectQuestions = 'SELECT id, uuid, prompt, answers FROM questions';
const fromRow = (row: QuestionRow): Question => ({ ...row, answers: JSON.parse(row.answers) as string[] });

export function getQuestion(db: Database, id: number): Question {
  return fromRow(stillThere(db.prepare<[number], QuestionRow>(`${selectQuestions} WHERE id = ?`).get(id)));
}

export function listQuestions(db: Database, bank: Bank, offset = 0, limit = bank.size): Question[] {
  return db
    .prepare<number[], QuestionRow>(
      `${selectQuestions} WHERE edition_id = ? ORDER BY position LIMIT ? OFFSET ?`,
    )
    .all(bank.editionId, limit, offset)
    .map(fromRow);
}

export function listQuestionIds(db: Database, bank: Bank): number[] {
  return db
    .prepare<[number], number>('SELECT id FROM questions WHERE edition_id = ?')
    .pluck()
    .all(bank.editionId);
}
