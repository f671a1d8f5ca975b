import type * as en from '../en/question-problems.ts';

export const questionProblems: typeof en.questionProblems = {
  noRightAnswer: () => '未收录：没有标出正确答案。',
};
