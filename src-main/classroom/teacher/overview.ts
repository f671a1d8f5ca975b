import { wordQuestion } from '../../banks/neutral-bank.ts';
import { mark, type Verdict } from '../../text/marking.ts';
import { caselessKey, tidy } from '../../text/normalise.ts';
import type { BankFile } from '../class-banks.ts';
import type { ClassData } from '../class-file.ts';
import type { ClassAnswer, ClassRun } from './class-results.ts';

const MOST_COLUMNS = 200;
const HARDEST_SHOWN = 8;
const WRONG_ANSWERS_SHOWN = 4;

export interface PupilMarks {
  uuid: string;
  name: string;
  /** By question: the verdict of the latest answer. */
  latest: Map<string, Verdict>;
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
  size: number;
  columns: string[];
  rows: (Omit<PupilMarks, 'latest'> & { answered: number; cells: (Verdict | null)[] })[];
  hardest: HardQuestion[];
  accepted: { question: string; questionText: string; text: string }[];
}

/** An answer keeps its verdict, unless the teacher has ruled on its question. Then it is marked afresh. */
export function regrader(
  banks: BankFile[],
  data: ClassData,
): (answer: ClassAnswer, run: ClassRun) => Verdict {
  const rulings = Map.groupBy(data.accepted, ({ question }) => question);
  const ruled = banks.flatMap(({ questions }) => questions).filter(({ uuid }) => rulings.has(uuid));
  const answersOf = new Map(ruled.map(({ uuid, answers }) => [uuid, answers]));
  const memo = new Map<string, Verdict>();
  return ({ question, typed, verdict, isMarked }, { marking: level }) => {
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

type WrongTexts = Map<string, Map<string, Set<string>>>;

/** Every pupil's marks in one bank, and who gave which wrong answer to which question. */
export function markClass(
  bank: BankFile,
  data: ClassData,
  runs: Map<string | undefined, ClassRun[]>,
  since: number,
): { marks: PupilMarks[]; wrong: WrongTexts } {
  const inBank = new Set(bank.questions.map(({ uuid }) => uuid));
  const verdictOf = regrader([bank], data);
  const wrong: WrongTexts = new Map();
  const marks = data.pupils.map(({ uuid, name }): PupilMarks => {
    const latest = new Map<string, Verdict>();
    let rightFirst = 0;
    for (const run of (runs.get(uuid) ?? []).filter(({ time }) => time >= since)) {
      for (const answer of run.answers) {
        const { question, typed, isMarked } = answer;
        if (!isMarked || !inBank.has(question)) continue;
        const verdict = verdictOf(answer, run);
        if (verdict === 'right' && !latest.has(question)) rightFirst += 1;
        latest.set(question, verdict);
        if (verdict === 'right') continue;
        const texts = wrong.get(question) ?? new Map<string, Set<string>>();
        wrong.set(question, texts.set(typed, (texts.get(typed) ?? new Set<string>()).add(uuid)));
      }
    }
    return {
      uuid,
      name,
      latest,
      rightFirst,
      rightLatest: [...latest.values()].filter((verdict) => verdict === 'right').length,
    };
  });
  return { marks: marks.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })), wrong };
}

const pupilsIn = (sets: Iterable<Set<string>>): number =>
  new Set([...sets].flatMap((pupils) => [...pupils])).size;

function commonestWrong(texts: Map<string, Set<string>>): HardQuestion['wrongAnswers'] {
  return [...Map.groupBy(texts, ([text]) => caselessKey(text))]
    .filter(([key]) => key !== '')
    .map(([, alike]) => ({
      text: tidy(alike[0]?.[0] ?? ''),
      pupils: pupilsIn(alike.map(([, pupils]) => pupils)),
    }))
    .sort((a, b) => b.pupils - a.pupils)
    .slice(0, WRONG_ANSWERS_SHOWN);
}

export function overviewOf(
  bank: BankFile,
  data: ClassData,
  runs: Map<string | undefined, ClassRun[]>,
  since: number,
): Overview {
  const { marks, wrong } = markClass(bank, data, runs, since);
  const textOf = ({ prompt }: { prompt: string }): string => wordQuestion(bank.questionLine, prompt);
  const answered = new Set(marks.flatMap(({ latest }) => [...latest.keys()]));
  const columns = bank.questions
    .filter(({ uuid }) => bank.questions.length <= MOST_COLUMNS || answered.has(uuid))
    .slice(0, MOST_COLUMNS);
  const hardest = bank.questions
    .filter(({ uuid }) => wrong.has(uuid))
    .map((question) => ({ question, pupilsWrong: pupilsIn(wrong.get(question.uuid)?.values() ?? []) }))
    .sort((a, b) => b.pupilsWrong - a.pupilsWrong)
    .slice(0, HARDEST_SHOWN)
    .map(({ question, pupilsWrong }): HardQuestion => {
      const { uuid, answers, kind } = question;
      const pupilsAsked = marks.filter(({ latest }) => latest.has(uuid)).length;
      const wrongAnswers = commonestWrong(wrong.get(uuid) ?? new Map<string, Set<string>>());
      return {
        uuid,
        text: textOf(question),
        answer: answers[0] ?? '',
        isTyped: !kind,
        pupilsAsked,
        pupilsWrong,
        wrongAnswers,
      };
    });
  return {
    size: bank.questions.length,
    columns: columns.map(textOf),
    rows: marks.map(({ latest, ...pupil }) => ({
      ...pupil,
      answered: latest.size,
      cells: columns.map(({ uuid }) => latest.get(uuid) ?? null),
    })),
    hardest,
    accepted: data.accepted.flatMap(({ question, text, isUndone }) => {
      const found = isUndone ? undefined : bank.questions.find(({ uuid }) => uuid === question);
      return found ? { question, text, questionText: textOf(found) } : [];
    }),
  };
}
