import { z } from 'zod';
import { api } from './api.ts';
import { installBuiltInBanks } from './banks/built-in.ts';
import { Importer } from './banks/importer.ts';
import type { Call, Context, Host } from './call.ts';
import { describeError, type Outcome } from './failure.ts';
import { openDatabase } from './store/database.ts';
import { installBuiltInWordLists } from './word-flash/word-lists.ts';

export interface Backend {
  context: Context;
  /** Answers one `{name, args}` message from the page. It never throws. */
  answer(message: unknown): Promise<Outcome<unknown>>;
  close(): void;
}

interface BackendOptions {
  dataFolder: string;
  startFolder: string;
  fileToOpen: string | null;
  host: Host;
}

const calls: Record<string, Call<unknown, unknown>> = api;
const messageSchema = z.object({ name: z.enum(Object.keys(calls)), args: z.unknown() });

export async function openBackend({ dataFolder, ...rest }: BackendOptions): Promise<Backend> {
  const db = openDatabase(dataFolder);
  await installBuiltInBanks(db);
  installBuiltInWordLists(db);
  const importer = new Importer(db);
  const context: Context = {
    ...rest,
    db,
    importer,
    now: () => Date.now(),
    random: Math.random,
    runs: new Map(),
  };

  return {
    context,
    async answer(message) {
      try {
        const { name, args } = messageSchema.parse(message);
        return { ok: true, value: await calls[name]?.run(context, args) };
      } catch (error) {
        if (error instanceof z.ZodError) {
          return { ok: false, failure: { code: 'invalidCall', detail: z.prettifyError(error) } };
        }
        const failure = describeError(error);
        if (failure.code === 'unexpected') console.error(error);
        return { ok: false, failure };
      }
    },
    close() {
      importer.cancel();
      db.close();
    },
  };
}
