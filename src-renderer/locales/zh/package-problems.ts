import type * as en from '../en/package-problems.ts';

export const packageProblems: typeof en.packageProblems = {
  noCloze: () => '未收录：这条填空笔记没有挖空。',
};
