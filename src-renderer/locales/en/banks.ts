import type { BankChanges } from '../../../src-main/banks/plan-import.ts';

export const banks = {
  category: (title: string) => `Category of questions: ${title}`,
  question: (line: string) => `Question: ${line}`,
  entries: (count: number) => `Number of entries: ${count}`,
  fromFile: (name: string) => `Loaded from the file ${name}`,
  fromBuiltIn: (name: string) => `Loaded the built-in bank ${name}`,
  fromStored: (name: string) => `Loaded the stored bank ${name}`,
  changes: ({ added, changed, removed }: BankChanges) =>
    `Updated: ${added} added, ${changed} changed, ${removed} removed. Results are kept.`,
  loading: 'Loading…',
  pick: 'Pick a question bank',
  size: (count: number) => `${count.toLocaleString('en')} ${count === 1 ? 'question' : 'questions'}`,
  line: 'Line',
  atLine: (line: number) => `Line ${line}:`,
  name: 'Name',
  attribute: 'Answer',
  missing: 'missing',
  allEntries: 'Entries',
  notes: (count: number) => `${count} ${count === 1 ? 'note' : 'notes'} on this file`,
  marking: 'Marking',
  levels: {
    exact: 'Exact: every letter, capital and mark',
    spelling: 'Spelling: capitals don’t matter',
    knowledge: 'Knowledge: small slips are forgiven',
  },
};
