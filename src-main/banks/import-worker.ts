import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { describeError } from '../failure.ts';
import type { Database } from '../store/database.ts';
import { fileJobs } from './file-jobs.ts';
import { readBank } from './read-bank.ts';

// Unpacks the encoding detector and compiles the commonest reader before the first file arrives.
const rehearsal = Array.from({ length: 500 }, (_, number) => `mot ${number}\tété ${number}\n`).join('');
readBank({ name: 'rehearsal.txt', bytes: Buffer.from(rehearsal) });

parentPort?.on('message', async ({ name, args }: { name: keyof typeof fileJobs; args: unknown[] }) => {
  let db: Database | undefined;
  try {
    db = new Sqlite(workerData as string, { readonly: true });
    const job = fileJobs[name] as (db: Database, ...args: unknown[]) => unknown;
    parentPort?.postMessage({ ok: true, value: await job(db, ...args) });
  } catch (error) {
    parentPort?.postMessage({ ok: false, failure: describeError(error) });
  } finally {
    db?.close();
  }
});
