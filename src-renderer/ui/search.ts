const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

export function searchByName<Named extends { name: string }>(all: Named[], typed: string): Named[] {
  const part = fold(typed);
  return part === '' ? all : all.filter(({ name }) => fold(name).includes(part));
}

const collator = new Intl.Collator(undefined, { numeric: true });

export const byName = (a: string, b: string): number => collator.compare(a, b);
