import { getQuestion, listQuestionIds, markBankUsed, type Bank } from '../banks/banks.ts';
import { wordQuestion } from '../banks/neutral-bank.ts';
import type { Question } from '../banks/stored-question.ts';
import type { Context } from '../call.ts';
import { Failure } from '../failure.ts';
import { Deck } from '../random.ts';
import { transact } from '../store/database.ts';
import { difference, type DifferencePart } from '../text/difference.ts';
import type { Mark } from '../text/marking.ts';
import { AnswerIndex } from './answer-index.ts';
import { choicesOf, judge } from './judge.ts';
import { recordAnswer, recordRun } from './results.ts';

/** What the page may know before the pupil answers. */
export interface AskedQuestion {
  turn: number;
  text: string;
  kind: NonNullable<Question['kind']>;
  choices: string[] | null;
}

export interface MarkedAnswer extends Mark {
  prompt: string;
  typed: string;
  explanation?: string;
  difference: DifferencePart[] | null;
  correct: number;
  wrong: number;
  next: AskedQuestion;
}

/** One sitting of one player at one bank. It is stored with its first answer, so an unplayed run leaves nothing. */
export class QuizRun {
  readonly #context: Context;
  readonly #playerId: number;
  readonly #bank: Bank;
  readonly #deck: Deck<number>;
  readonly #answers: AnswerIndex;
  #question: Question;
  #upcoming: Question | undefined;
  #runId: number | undefined;
  #turn = 0;
  #correct = 0;

  constructor(context: Context, playerId: number, bank: Bank) {
    if (bank.size === 0) throw new Failure({ code: 'nothingToAsk' });
    this.#context = context;
    this.#playerId = playerId;
    this.#bank = bank;
    this.#deck = new Deck(listQuestionIds(context.db, bank), context.random);
    this.#answers = new AnswerIndex(context.db, bank);
    this.#question = getQuestion(context.db, this.#deck.deal());
  }

  get asked(): AskedQuestion {
    const { kind = 'typed', prompt } = this.#question;
    const choices = choicesOf(this.#question, this.#context.random);
    return { turn: this.#turn, text: wordQuestion(this.#bank.questionLine, prompt), kind, choices };
  }

  /** The run moves on only once the answer is committed, so an answer that failed can be given again. */
  answer(turn: number, typed: string): MarkedAnswer {
    if (turn !== this.#turn) throw new Failure({ code: 'gone' });
    const { db, now } = this.#context;
    const { id: questionId, prompt, explanation } = this.#question;
    const marked = judge(this.#question, typed, {
      level: this.#bank.marking,
      language: this.#bank.language,
      otherAnswers: (text) => this.#answers.resembling(text),
    });
    this.#upcoming ??= getQuestion(db, this.#deck.deal());

    this.#runId = transact(db, () => {
      const runId = this.#runId ?? recordRun(db, now(), this.#playerId, this.#bank);
      if (turn === 0) markBankUsed(db, this.#bank.id, now());
      const pass = Math.floor(turn / this.#deck.size);
      recordAnswer(db, now(), { runId, pass, questionId, typed, verdict: marked.verdict });
      return runId;
    });

    this.#turn += 1;
    if (marked.verdict === 'right') this.#correct += 1;
    this.#question = this.#upcoming;
    this.#upcoming = undefined;
    return {
      ...marked,
      prompt,
      typed,
      explanation,
      difference: marked.verdict === 'close' ? difference(marked.answer, typed) : null,
      correct: this.#correct,
      wrong: this.#turn - this.#correct,
      next: this.asked,
    };
  }
}
