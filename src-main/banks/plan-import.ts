import { randomUUID } from 'node:crypto';
import type { Database } from '../store/database.ts';
import { normalise } from '../text/normalise.ts';
import { banksFromFile, listQuestions, type Bank, type Question } from './banks.ts';
import type { NeutralBank } from './neutral-bank.ts';

const QUESTIONS_PER_SLICE = 4000;

export interface BankChanges {
  added: number;
  changed: number;
  removed: number;
}

export type BankIdentity = Pick<Bank, 'uuid' | 'marking' | 'language' | 'builtIn' | 'fileName' | 'path'>;

/** All that storing a bank needs, worked out beforehand so that the main thread only writes. */
export interface ImportPlan {
  bank: Omit<Bank, 'id' | 'editionId'>;
  /** JSON lists of `[position, uuid, prompt, answers]`; null when the stored questions are the same. */
  slices: string[] | null;
  /** Null for a new bank. */
  changes: BankChanges | null;
}

const byPrompt = (questions: Question[]): Map<string, Question> =>
  new Map(questions.map((question) => [normalise(question.prompt), question]));

const sameAnswers = (a: { answers: string[] }, b: { answers: string[] }): boolean =>
  a.answers.length === b.answers.length && a.answers.every((answer, index) => answer === b.answers[index]);

export function planImport(
  read: NeutralBank,
  identity: BankIdentity,
  stored: Question[] | null,
  newQuestionUuid: (prompt: string) => string = () => randomUUID(),
): ImportPlan {
  const { title, questionLine, questions } = read;
  const bank = { ...identity, title, questionLine, size: questions.length };
  const isUnchanged =
    stored?.length === questions.length &&
    questions.every((question, index) => {
      const old = stored[index];
      return old?.prompt === question.prompt && sameAnswers(old, question);
    });
  const changes = { added: 0, changed: 0, removed: 0 };
  if (isUnchanged) return { bank, slices: null, changes };

  const known = stored && byPrompt(stored);
  const slices: string[] = [];
  for (let start = 0; start < questions.length; start += QUESTIONS_PER_SLICE) {
    const rows = questions.slice(start, start + QUESTIONS_PER_SLICE).map((question, index) => {
      const old = known?.get(normalise(question.prompt));
      if (!old) changes.added += 1;
      else if (!sameAnswers(old, question)) changes.changed += 1;
      return [
        start + index,
        old?.uuid ?? newQuestionUuid(question.prompt),
        question.prompt,
        question.answers,
      ];
    });
    slices.push(JSON.stringify(rows));
  }
  changes.removed = (stored?.length ?? 0) - (questions.length - changes.added);
  return { bank, slices, changes: stored && changes };
}

/** Two teachers may each have a quiz.txt, so a file's name alone does not make it a stored bank's update. */
export function planFileImport(
  db: Database,
  read: NeutralBank,
  fileName: string,
  path: string | null,
): ImportPlan {
  for (const bank of banksFromFile(db, fileName).filter(({ builtIn }) => !builtIn)) {
    const stored = listQuestions(db, bank);
    const known = byPrompt(stored);
    const shared = read.questions.filter(({ prompt }) => known.has(normalise(prompt))).length;
    const signs = [
      path !== null && bank.path === path,
      bank.title === read.title,
      shared >= Math.min(stored.length, read.questions.length) / 2,
    ];
    if (signs.filter(Boolean).length >= 2) return planImport(read, { ...bank, fileName, path }, stored);
  }
  const uuid = randomUUID();
  return planImport(read, { uuid, marking: 'spelling', language: null, builtIn: 0, fileName, path }, null);
}
