import type { Player } from '../../src-main/players/players.ts';
import { t } from '../locales/current.svelte.ts';

export const describePlayer = ({
  gender,
  age,
  groupLabel,
}: Omit<Player, 'id' | 'name' | 'isPupil'>): string =>
  [gender !== 'unsaid' && t().players.genders[gender], age, groupLabel].filter(Boolean).join(' · ');
