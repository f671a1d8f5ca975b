import * as en from './en/index.ts';
import * as zh from './zh/index.ts';

export type Messages = typeof en;
export type Language = 'en' | 'zh';

export const languages: Record<Language, Messages> = { en, zh };

export function chooseLanguage(chosen: string | null, systemLanguages: readonly string[]): Language {
  const codes = [chosen ?? '', ...systemLanguages].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => code === 'en' || code === 'zh') ?? 'en';
}
