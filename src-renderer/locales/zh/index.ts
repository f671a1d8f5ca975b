export { banks } from './banks.ts';
export { failures, problems } from './failures.ts';
export { frame } from './frame.ts';
export { hotSeat } from './hot-seat.ts';
export { library } from './library.ts';
export { players } from './players.ts';
export { quiz } from './quiz.ts';
export { statistics } from './statistics.ts';
export { wordFlash } from './word-flash.ts';
