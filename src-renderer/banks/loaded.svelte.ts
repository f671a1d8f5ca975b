import type { LoadedBank } from '../../src-main/banks/load.ts';

class Loaded {
  /** Stays loaded while the user visits other screens. */
  current = $state.raw<LoadedBank | null>(null);
}

export const loaded = new Loaded();
