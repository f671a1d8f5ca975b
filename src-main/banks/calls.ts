import { z } from 'zod';
import { defineCall, rowId } from '../call.ts';
import { fileSource } from '../files/source.ts';
import { markingLevels } from '../text/marking.ts';
import { getBank, listBanks, listQuestions } from './banks.ts';
import { loadByName, loadFile } from './load.ts';

export const bankCalls = {
  'banks.list': defineCall({}, ({ db }) => listBanks(db)),

  'banks.loadByName': defineCall({ name: z.string() }, (context, { name }) => loadByName(context, name)),

  'banks.loadFile': defineCall({ source: fileSource }, (context, { source }) => loadFile(context, source)),

  'banks.loadProgress': defineCall({}, ({ importer }) => importer.progress),

  'banks.cancelLoad': defineCall({}, ({ importer }) => importer.cancel()),

  'banks.entries': defineCall(
    { bankId: rowId, offset: z.int().nonnegative(), limit: z.int().min(1).max(1000) },
    ({ db }, { bankId, offset, limit }) =>
      listQuestions(db, getBank(db, bankId), offset, limit).map(({ prompt, answers }) => ({
        prompt,
        answers,
      })),
  ),

  'banks.setMarking': defineCall(
    { bankId: rowId, marking: z.enum(markingLevels) },
    ({ db }, { bankId, marking }) => {
      db.prepare('UPDATE banks SET marking = ? WHERE id = ?').run(marking, bankId);
      return getBank(db, bankId);
    },
  ),
};
