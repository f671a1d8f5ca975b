import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { describeError, Failure, type Outcome } from '../failure.ts';
import { fileNameOf, type FileSource } from '../files/source.ts';
import { planFileImport, type ImportPlan } from './plan-import.ts';
import type { Problem } from '../files/problems.ts';
import { readBank } from './read-bank.ts';

const MOST_PROBLEMS_SHOWN = 500;

export interface PreparedImport {
  plan: ImportPlan;
  problems: Problem[];
  problemCount: number;
}

function prepareImport(source: FileSource): PreparedImport {
  const read = readBank(source);
  const file = fileNameOf(source);
  const problems = read.problems.slice(0, MOST_PROBLEMS_SHOWN);
  if (read.questions.length === 0) throw new Failure({ code: 'fileRefused', file, problems });
  const db = new Sqlite(workerData as string, { readonly: true });
  try {
    const plan = planFileImport(db, read, file, 'path' in source ? source.path : null);
    return { plan, problems, problemCount: read.problems.length };
  } finally {
    db.close();
  }
}

parentPort?.once('message', (source: FileSource) => {
  let outcome: Outcome<PreparedImport>;
  try {
    outcome = { ok: true, value: prepareImport(source) };
  } catch (error) {
    outcome = { ok: false, failure: describeError(error) };
  }
  parentPort?.postMessage(outcome);
});
