// Joiners, tags and the like are dropped, except where they hold one emoji together.
const invisible =
  /(?!(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D\p{Extended_Pictographic}|(?<=\u{1F3F4}[\u{E0020}-\u{E007E}]{0,6})[\u{E0020}-\u{E007F}])[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
const blank = /[\s\u2800]+/g;
// Full NFKC would also turn x² into x2.
const widthFormsAndLigatures = /[\uFF01-\uFFEE\uFB00-\uFB06\u2026]+/g;

export const isPlainAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** Removes what cannot be seen: outer and doubled spaces and invisible characters. */
export function tidy(text: string): string {
  const visible = isPlainAscii(text) ? text : text.replace(/[\t-\r]/g, ' ').replace(invisible, '');
  return visible.replace(blank, ' ').trim().normalize('NFC');
}

/** Two texts that a reader would call the same, whichever keyboard typed them, become equal. */
export function normalise(text: string): string {
  if (isPlainAscii(text)) return tidy(text);
  return tidy(text)
    .replace(widthFormsAndLigatures, (forms) => forms.normalize('NFKC'))
    .replace(/[‘’‚‛ʼʻ´]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/ +/g, ' ')
    .normalize('NFC');
}

/** Through capitals, so that ß meets SS and ς meets σ. The dotless ı is a letter of its own. */
export function foldCase(text: string): string {
  return text.toLowerCase().replace(/[^ı]+/g, (run) => run.toUpperCase().toLowerCase());
}

/** Equal for two names or words that differ only in case and spacing. */
export const caselessKey = (text: string): string => foldCase(normalise(text));

const segmenter = new Intl.Segmenter();

export function graphemes(text: string): string[] {
  // The segmenter is slow, and Latin letters and Han characters never join their neighbours.
  return /^[ -\u02FF\u4E00-\u9FFF]*$/.test(text)
    ? [...text]
    : Array.from(segmenter.segment(text), ({ segment }) => segment);
}
