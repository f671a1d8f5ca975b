import type { PackageProblem } from '../../../src-main/banks/formats/package-problems.ts';
import type { Wording } from '../word.ts';

export const packageProblems: Wording<PackageProblem> = {
  noCloze: () => 'Left out: this cloze note has no blank.',
};
