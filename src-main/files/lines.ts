import { tidy } from '../text/normalise.ts';

export interface Line {
  number: number;
  text: string;
}

/** The lines that hold something to see, trimmed, with their numbers in the file. */
export function* filledLines(text: string): Generator<Line> {
  let number = 0;
  for (const [, content = ''] of text.matchAll(/(.*)(?:\r{0,2}\n|[\r\u2028\u2029]|$)/g)) {
    number += 1;
    if (tidy(content) !== '') yield { number, text: content.replace(/\s+/g, ' ').trim() };
  }
}
