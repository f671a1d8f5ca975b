import { wordQuestion } from '../../banks/neutral-bank.ts';
import { mark, type Verdict } from '../../text/marking.ts';
import { caselessKey, tidy } from '../../text/normalise.ts';
import type { BankFile } from '../class-banks.ts';
import type { ClassData } from '../class-file.ts';
import type { ClassAnswer, ClassResults } from './class-results.ts';

const MOST_COLUMNS = 200;
const HARDEST_SHOWN = 8;
const WRONG_ANSWERS_SHOWN = 4;

/** How one pupil did at one question. */
interface Tries {
  first?: Verdict;
  latest?: Verdict;
  misses: string[];
}

export interface PupilMarks {
  uuid: string;
  name: string;
  /** By question. */
  tries: Map<string, Tries>;
  rightFirst: number;
  rightLatest: number;
}

export interface HardQuestion {
  uuid: string;
  text: string;
  answer: string;
  isTyped: boolean;
  pupilsAsked: number;
  pupilsWrong: number;
  wrongAnswers: { text: string; pupils: number }[];
}

export interface Overview {
  columns: string[];
  rows: (Omit<PupilMarks, 'tries'> & { answered: number; cells: (Verdict | null)[] })[];
  hardest: HardQuestion[];
  accepted: { question: string; questionText: string; text: string }[];
}

/** An answer keeps its verdict, unless the teacher has ruled on its question. Then it is marked afresh. */
export function regrader(banks: BankFile[], data: ClassData): (answer: ClassAnswer) => Verdict {
  const rulings = Map.groupBy(data.accepted, ({ question }) => question);
  const ruled = banks.flatMap(({ questions }) => questions).filter(({ uuid }) => rulings.has(uuid));
  const answersOf = new Map(ruled.map(({ uuid, answers }) => [uuid, answers]));
  const memo = new Map<string, Verdict>();
  return ({ question, typed, verdict, isMarked, marking: level }) => {
    const ruling = isMarked ? rulings.get(question) : undefined;
    if (!ruling) return verdict;
    const key = `${question} ${level} ${verdict} ${typed}`;
    const isAmong = (answers: string[]): boolean => mark(typed, answers, { level }).verdict === 'right';
    const textsOf = (isUndone: boolean): string[] =>
      ruling.filter((one) => one.isUndone === isUndone).map(({ text }) => text);
    if (!memo.has(key)) {
      const isWithdrawn =
        verdict === 'right' && isAmong(textsOf(true)) && !isAmong(answersOf.get(question) ?? []);
      memo.set(key, isAmong(textsOf(false)) ? 'right' : isWithdrawn ? 'wrong' : verdict);
    }
    return memo.get(key) ?? verdict;
  };
}

function triesOf(answers: ClassAnswer[], verdictOf: (answer: ClassAnswer) => Verdict): Tries {
  const verdicts = answers.map(verdictOf);
  const misses = answers.filter((_, index) => verdicts[index] !== 'right').map(({ typed }) => typed);
  return { first: verdicts[0], latest: verdicts.at(-1), misses };
}

/** A year's answers are too many to go through for each new one, or for each ruling. */
const asGiven = new WeakMap<ClassAnswer[], Tries>();

/** Every pupil's marks in one bank. */
export function markClass(
  bank: BankFile,
  data: ClassData,
  results: ClassResults,
  since: number,
): PupilMarks[] {
  const inBank = new Set(bank.questions.map(({ uuid }) => uuid));
  const ruled = new Set(data.accepted.map(({ question }) => question));
  const regraded = regrader([bank], data);
  const marks = data.pupils.map(({ uuid, name }): PupilMarks => {
    const tries = new Map<string, Tries>();
    let [rightFirst, rightLatest] = [0, 0];
    for (const [question, answers] of results.markedAnswers(uuid, since)) {
      if (!inBank.has(question)) continue;
      const given = asGiven.get(answers) ?? triesOf(answers, ({ verdict }) => verdict);
      asGiven.set(answers, given);
      const tried = ruled.has(question) ? triesOf(answers, regraded) : given;
      tries.set(question, tried);
      rightFirst += Number(tried.first === 'right');
      rightLatest += Number(tried.latest === 'right');
    }
    return { uuid, name, tries, rightFirst, rightLatest };
  });
  return marks.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export function answeredQuestions(bank: BankFile, marks: PupilMarks[]): BankFile['questions'] {
  const answered = new Set<string>();
  for (const { tries } of marks) for (const uuid of tries.keys()) answered.add(uuid);
  return bank.questions.filter(({ uuid }) => answered.has(uuid));
}

/** Takes each pupil's misses. A pupil counts once for each answer. */
function commonestWrong(misses: string[][]): HardQuestion['wrongAnswers'] {
  const given = misses.flatMap((texts) => [...new Map(texts.map((text) => [caselessKey(text), text]))]);
  return [...Map.groupBy(given, ([key]) => key)]
    .filter(([key]) => key !== '')
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, WRONG_ANSWERS_SHOWN)
    .map(([, alike]) => ({ text: tidy(alike[0]?.[1] ?? ''), pupils: alike.length }));
}

export function overviewOf(bank: BankFile, data: ClassData, results: ClassResults, since: number): Overview {
  const marks = markClass(bank, data, results, since);
  const answered = answeredQuestions(bank, marks);
  const textOf = ({ prompt }: { prompt: string }): string => wordQuestion(bank.questionLine, prompt);

  const columns = bank.questions.length <= MOST_COLUMNS ? bank.questions : answered.slice(0, MOST_COLUMNS);
  const hardest = answered
    .map((question) => {
      const asked = marks.map(({ tries }) => tries.get(question.uuid)).filter((tried) => tried !== undefined);
      return {
        question,
        pupilsAsked: asked.length,
        given: asked.map(({ misses }) => misses).filter(({ length }) => length > 0),
      };
    })
    .filter(({ given }) => given.length > 0)
    .sort((a, b) => b.given.length - a.given.length)
    .slice(0, HARDEST_SHOWN)
    .map(({ question, pupilsAsked, given }): HardQuestion => ({
      uuid: question.uuid,
      text: textOf(question),
      answer: question.answers[0] ?? '',
      isTyped: !question.kind,
      pupilsAsked,
      pupilsWrong: given.length,
      wrongAnswers: commonestWrong(given),
    }));
  return {
    columns: columns.map(textOf),
    rows: marks.map(({ tries, ...pupil }) => ({
      ...pupil,
      answered: tries.size,
      cells: columns.map(({ uuid }) => tries.get(uuid)?.latest ?? null),
    })),
    hardest,
    accepted: data.accepted.flatMap(({ question, text, isUndone }) => {
      const found = isUndone ? undefined : bank.questions.find(({ uuid }) => uuid === question);
      return found ? { question, text, questionText: textOf(found) } : [];
    }),
  };
}
