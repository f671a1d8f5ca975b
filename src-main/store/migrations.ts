import { playersBanksAndAnswers } from './migrations/1-players-banks-answers.ts';
import { wordFlash } from './migrations/2-word-flash.ts';
import { hotSeat } from './migrations/3-hot-seat.ts';
import { questionDetails } from './migrations/4-question-details.ts';

/** Step N takes `user_version` from N - 1 to N. A released step is never edited. */
export const migrations = [playersBanksAndAnswers, wordFlash, hotSeat, questionDetails];
