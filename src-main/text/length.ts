import { graphemes, normalise } from './normalise.ts';

const wordSegmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

export interface TextLength {
  characters: number;
  words: number;
}

/** Characters as a reader counts them, so an emoji is one. */
export const countCharacters = (text: string): number => graphemes(normalise(text)).length;

export function lengthOf(text: string): TextLength {
  const words = [...wordSegmenter.segment(normalise(text))].filter(({ isWordLike }) => isWordLike);
  return { characters: countCharacters(text), words: words.length };
}
