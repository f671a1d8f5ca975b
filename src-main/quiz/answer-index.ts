import type { Bank } from '../banks/banks.ts';
import type { Database } from '../store/database.ts';
import { skeleton } from '../text/slips.ts';
import type { Direction } from './options.ts';

const QUESTIONS_PER_SLICE = 1000;

/** An accepted answer, and what is shown when it is asked for. */
export interface IndexedAnswer {
  answer: string;
  prompt: string;
}

/** Finds a bank's answers that resemble a typed text. It fills itself while the pupil reads and types. */
export class AnswerIndex {
  readonly #db: Database;
  readonly #editionId: number;
  readonly #direction: Direction;
  readonly #bySkeleton = new Map<string, IndexedAnswer[]>();
  #lastPosition: number | undefined = -Infinity;

  constructor(db: Database, bank: Bank, direction: Direction) {
    this.#db = db;
    this.#editionId = bank.editionId;
    this.#direction = direction;
    this.#fillWhenIdle();
  }

  resembling(typed: string): IndexedAnswer[] {
    while (this.#lastPosition !== undefined) this.#readSlice();
    return this.#bySkeleton.get(skeleton(typed)) ?? [];
  }

  stop(): void {
    this.#lastPosition = undefined;
  }

  #fillWhenIdle(): void {
    setImmediate(() => {
      try {
        if (this.#lastPosition === undefined) return;
        this.#readSlice();
        this.#fillWhenIdle();
      } catch {
        // The database is closed or busy: resembling() reads the rest, and can report a failure.
      }
    });
  }

  #readSlice(): void {
    const select = this.#db.prepare<unknown[], [number, string, string]>(`
      SELECT position, prompt, answers FROM questions
      WHERE edition_id = ? AND position > ? AND kind = 'typed' ORDER BY position LIMIT ${QUESTIONS_PER_SLICE}`);
    const rows = select.raw().all(this.#editionId, this.#lastPosition);
    for (const [, front, backs] of rows) {
      for (const back of JSON.parse(backs) as string[]) {
        const entry =
          this.#direction === 'forward' ? { answer: back, prompt: front } : { answer: front, prompt: back };
        const key = skeleton(entry.answer);
        const alike = this.#bySkeleton.get(key);
        if (alike) alike.push(entry);
        else this.#bySkeleton.set(key, [entry]);
      }
    }
    this.#lastPosition = rows.at(-1)?.[0];
  }
}
