import { z } from 'zod';
import { defineCall, type Context } from '../call.ts';
import { readSetting } from '../store/settings.ts';
import { completeTypedPath } from './typed-paths.ts';

export async function pickFile({ db, host, startFolder }: Context): Promise<string | null> {
  return (await host.dialogs?.pickFile(readSetting(db, 'lastFolder') ?? startFolder)) ?? null;
}

export const fileCalls = {
  'files.pick': defineCall({}, pickFile),

  'files.complete': defineCall({ typed: z.string() }, (context, { typed }) =>
    completeTypedPath(context, typed),
  ),
};
