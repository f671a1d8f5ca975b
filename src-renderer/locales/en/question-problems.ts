import type { QuestionProblem } from '../../../src-main/banks/formats/question-problems.ts';
import type { Wording } from '../word.ts';

export const questionProblems: Wording<QuestionProblem> = {
  noRightAnswer: () => 'Left out: none of its answers is marked as right.',
};
