import { ChartColumn, Zap, House, MessageCircleQuestionMark, Users, type LucideIcon } from '@lucide/svelte';
import type { Component } from 'svelte';
import type { Messages } from '../locales/languages.ts';

export type ScreenName = keyof Messages['frame']['screens'];

interface Screen {
  icon: LucideIcon;
  load: () => Promise<{ default: Component }>;
}

export const screens: Record<ScreenName, Screen> = {
  home: { icon: House, load: () => import('../home/Home.svelte') },
  'question-master': { icon: MessageCircleQuestionMark, load: () => import('../quiz/QuestionMaster.svelte') },
  'word-flash': { icon: Zap, load: () => import('../word-flash/WordFlash.svelte') },
  statistics: { icon: ChartColumn, load: () => import('../statistics/Statistics.svelte') },
  players: { icon: Users, load: () => import('../players/Players.svelte') },
};

export const screenNames = Object.keys(screens) as ScreenName[];
