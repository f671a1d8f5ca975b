import { hash } from 'node:crypto';

/** The same on every computer: a version 8 UUID cut from a hash of the name. */
export function fixedUuid(name: string): string {
  return hash('sha256', `recall-lab/${name}`).replace(
    /^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/,
    '$1-$2-8$3-8$4-$5',
  );
}
