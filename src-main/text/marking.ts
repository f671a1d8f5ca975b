import { normalise } from './normalise.ts';
import { findSlip, slips, type Slip } from './slips.ts';

export const markingLevels = ['exact', 'spelling', 'knowledge'] as const;
export type MarkingLevel = (typeof markingLevels)[number];
export type Verdict = 'right' | 'close' | 'wrong';
export type Mistake = 'case' | 'punctuation' | 'accent' | 'spelling';

export interface Mark {
  verdict: Verdict;
  /** The accepted answer nearest to what was typed, else the first. */
  answer: string;
  /** Set when the answer was close, or right with a forgiven slip. */
  mistake: Mistake | null;
}

export interface MarkingRules {
  level: MarkingLevel;
  language?: string | null;
  /** The bank's answers that the typed text may be. It is asked only after a slip. */
  otherAnswers?: (typed: string) => string[];
}

const gravestForgiven: Record<MarkingLevel, Slip> = {
  exact: 'none',
  spelling: 'outerPunctuation',
  knowledge: 'spelling',
};

const mistakeOf: Record<Slip, Mistake | null> = {
  none: null,
  case: 'case',
  outerPunctuation: 'punctuation',
  innerPunctuation: 'punctuation',
  accent: 'accent',
  spelling: 'spelling',
};

const gravity = (slip: Slip | null): number => (slip === null ? slips.length : slips.indexOf(slip));

export function mark(typed: string, accepted: string[], rules: MarkingRules): Mark {
  const wrong: Mark = { verdict: 'wrong', answer: accepted[0] ?? '', mistake: null };
  const [nearest] = accepted
    .map((answer) => ({ answer, slip: findSlip(answer, typed, rules.language) }))
    .sort((a, b) => gravity(a.slip) - gravity(b.slip));
  if (!nearest?.slip) return wrong;
  const { answer, slip } = nearest;

  // A file that writes "Cub" here and "cub" there means one answer, not two.
  const lowered = normalise(answer).toLowerCase();
  const fitsBetter = (other: string): boolean =>
    normalise(other).toLowerCase() !== lowered &&
    gravity(findSlip(other, typed, rules.language)) < gravity(slip);
  if (slip !== 'none' && rules.otherAnswers?.(typed).some(fitsBetter)) return wrong;

  const isForgiven = gravity(slip) <= gravity(gravestForgiven[rules.level]);
  return { verdict: isForgiven ? 'right' : 'close', answer, mistake: mistakeOf[slip] };
}
