export interface PairedLines {
  line: number;
  name: string;
  attribute: string | null;
}

export type ProblemCause =
  | { code: 'noQuestions' }
  | { code: 'oddLines'; pairs: PairedLines[] }
  | { code: 'tooManyQuestions'; limit: number }
  | { code: 'tooLong'; limit: number }
  | { code: 'noWords' }
  | { code: 'notAWord'; text: string }
  | { code: 'noRecords' }
  | { code: 'badRecord'; text: string }
  | { code: 'impossibleRecord'; text: string; limit: number }
  | { code: 'recordsAfterEnd' }
  | { code: 'repeatedPrompt'; prompt: string; firstLine: number };

/** Something in a file that its teacher should hear about. */
export type Problem = ProblemCause & { line: number };
