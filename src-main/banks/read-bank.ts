import { readText } from '../files/read-text.ts';
import type { FileSource } from '../files/source.ts';
import { readQuestionMaster } from './formats/question-master.ts';
import { settleBank, type NeutralBank } from './neutral-bank.ts';

export function readBank(source: FileSource): NeutralBank {
  return settleBank(readQuestionMaster(readText(source)));
}
