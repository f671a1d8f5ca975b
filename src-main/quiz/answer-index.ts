import type { Bank } from '../banks/banks.ts';
import type { Database } from '../store/database.ts';
import { skeleton } from '../text/slips.ts';

const QUESTIONS_PER_SLICE = 1000;

/** Finds a bank's answers that resemble a typed text. It fills itself while the pupil reads and types. */
export class AnswerIndex {
  readonly #db: Database;
  readonly #editionId: number;
  readonly #bySkeleton = new Map<string, string[]>();
  #lastPosition: number | undefined = -Infinity;

  constructor(db: Database, bank: Bank) {
    this.#db = db;
    this.#editionId = bank.editionId;
    this.#fillWhenIdle();
  }

  resembling(typed: string): string[] {
    while (this.#lastPosition !== undefined) this.#readSlice();
    return this.#bySkeleton.get(skeleton(typed)) ?? [];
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
    const rows = this.#db
      .prepare<unknown[], [number, string]>(
        'SELECT position, answers FROM questions WHERE edition_id = ? AND position > ? ORDER BY position LIMIT ?',
      )
      .raw()
      .all(this.#editionId, this.#lastPosition, QUESTIONS_PER_SLICE);
    for (const [, answers] of rows) {
      for (const answer of JSON.parse(answers) as string[]) {
        const key = skeleton(answer);
        const alike = this.#bySkeleton.get(key);
        if (!alike) this.#bySkeleton.set(key, [answer]);
        else if (!alike.includes(answer)) alike.push(answer);
      }
    }
    this.#lastPosition = rows.at(-1)?.[0];
  }
}
