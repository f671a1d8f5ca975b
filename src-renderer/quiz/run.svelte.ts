import type { FailureData } from '../../src-main/failure.ts';
import type { AskedQuestion, MarkedAnswer } from '../../src-main/quiz/run.ts';
import { call, failureOf } from '../client/call.svelte.ts';

export interface Miss {
  question: string;
  typed: string;
  answer: string;
}

/** The page's side of a run: the question, its verdict once given, and what the summary needs. */
export class Run {
  question: AskedQuestion;
  marked = $state.raw<MarkedAnswer | null>(null);
  failure = $state.raw<FailureData | null>(null);
  correct = $state(0);
  readonly misses = $state<Miss[]>([]);
  readonly #runKey: string;

  constructor({ runKey, question }: { runKey: string; question: AskedQuestion }) {
    this.#runKey = runKey;
    this.question = $state.raw(question);
  }

  /** False when the answer could not be saved, and so has no verdict. */
  async answer(typed: string): Promise<boolean> {
    try {
      const marked = await call('quiz.answer', { runKey: this.#runKey, turn: this.question.turn, typed });
      if (marked.verdict !== 'right')
        this.misses.push({ question: this.question.text, typed, answer: marked.answer });
      this.correct = marked.correct;
      this.marked = marked;
      this.failure = null;
    } catch (error) {
      this.failure = failureOf(error);
    }
    return this.failure === null;
  }

  goOn(): void {
    this.question = this.marked?.next ?? this.question;
    this.marked = null;
  }

  stop(): void {
    // Only frees memory, so its failure is no news for the pupil.
    call('quiz.stop', { runKey: this.#runKey }).catch(() => undefined);
  }
}
