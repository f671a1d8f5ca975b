import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { getBank } from '../banks/banks.ts';
import { LONGEST_TEXT } from '../banks/neutral-bank.ts';
import { defineCall, rowId } from '../call.ts';
import { stillThere } from '../failure.ts';
import { highScores, pastRuns } from './results.ts';
import { QuizRun } from './run.ts';

// A page that is closed or reloaded never says that its run is over.
const MOST_OPEN_RUNS = 4;

export const quizCalls = {
  'quiz.start': defineCall({ bankId: rowId, playerId: rowId }, (context, { bankId, playerId }) => {
    const { quizRuns, db } = context;
    const run = new QuizRun(context, playerId, getBank(db, bankId));
    const runKey = randomUUID();
    quizRuns.set(runKey, run);
    for (const old of [...quizRuns.keys()].slice(0, -MOST_OPEN_RUNS)) quizRuns.delete(old);
    return { runKey, question: run.asked };
  }),

  'quiz.answer': defineCall(
    { runKey: z.string(), turn: z.int(), typed: z.string().max(LONGEST_TEXT) },
    ({ quizRuns }, { runKey, turn, typed }) => stillThere(quizRuns.get(runKey)).answer(turn, typed),
  ),

  'quiz.stop': defineCall({ runKey: z.string() }, ({ quizRuns }, { runKey }) => void quizRuns.delete(runKey)),

  'quiz.scores': defineCall({ bankId: rowId, playerId: rowId }, ({ db }, { bankId, playerId }) => ({
    highScores: highScores(db, bankId),
    pastRuns: pastRuns(db, bankId, playerId),
  })),
};
