import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Failure, type Outcome } from '../failure.ts';
import type { FileSource } from '../files/source.ts';
import { locations } from '../locations.ts';
import type { Database } from '../store/database.ts';
import { storeBank, sweepEditions } from './editions.ts';
import type { PreparedImport } from './import-worker.ts';
import type { BankChanges } from './plan-import.ts';

export interface Imported extends Omit<PreparedImport, 'plan'> {
  bankId: number;
  changes: BankChanges | null;
}

/** Runs imports one at a time, each read by a worker thread that ends with it and takes its memory along. */
export class Importer {
  /** The share of the questions written so far; null while the file is being read. */
  progress: number | null = null;
  readonly #db: Database;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelling = new AbortController();

  constructor(db: Database) {
    this.#db = db;
    this.sweep();
  }

  import(source: FileSource): Promise<Imported> {
    const { signal } = this.#cancelling;
    const imported = this.#queue.then(() => this.#run(source, signal));
    this.#queue = imported.catch(() => undefined);
    this.sweep();
    return imported;
  }

  /** A sweep that fails leaves only unseen rows, which the next one takes. */
  sweep(): void {
    this.#queue = this.#queue.then(() => sweepEditions(this.#db)).catch(() => undefined);
  }

  cancel(): void {
    this.#cancelling.abort();
    this.#cancelling = new AbortController();
  }

  close(): void {
    this.#cancelling.abort();
  }

  async #run(source: FileSource, signal: AbortSignal): Promise<Imported> {
    const worker = new Worker(locations.importWorker, { workerData: this.#db.name });
    try {
      worker.postMessage(source);
      const [outcome] = (await once(worker, 'message', { signal })) as [Outcome<PreparedImport>];
      if (!outcome.ok) throw new Failure(outcome.failure);
      const { plan, ...problems } = outcome.value;
      const onProgress = (fraction: number): void => void (this.progress = fraction);
      const bankId = await storeBank(this.#db, plan, { signal, onProgress });
      return { bankId, changes: plan.changes, ...problems };
    } catch (error) {
      throw signal.aborted ? new Failure({ code: 'cancelled' }) : error;
    } finally {
      this.progress = null;
      void worker.terminate();
    }
  }
}
