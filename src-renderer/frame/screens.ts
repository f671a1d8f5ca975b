import {
  Armchair,
  ChartColumn,
  Zap,
  GraduationCap,
  House,
  LibraryBig,
  MessageCircleQuestionMark,
  School,
  Settings2,
  Users,
  type IconNode,
} from 'lucide';
import type { Component } from 'svelte';
import Library from '../banks/Library.svelte';
import Class from '../classroom/Class.svelte';
import Home from '../home/Home.svelte';
import QuestionMaster from '../quiz/QuestionMaster.svelte';
import Study from '../study/Study.svelte';
import WordFlash from '../word-flash/WordFlash.svelte';
import Settings from '../settings/Settings.svelte';
import Statistics from '../statistics/Statistics.svelte';
import HotSeat from '../hot-seat/HotSeat.svelte';
import Players from '../players/Players.svelte';
import type { ScreenName } from './app-state.svelte.ts';

interface Screen {
  icon: IconNode;
  component: Component;
}

export const screens: Record<ScreenName, Screen> = {
  home: { icon: House, component: Home },
  'question-master': { icon: MessageCircleQuestionMark, component: QuestionMaster },
  study: { icon: GraduationCap, component: Study },
  'word-flash': { icon: Zap, component: WordFlash },
  statistics: { icon: ChartColumn, component: Statistics },
  'hot-seat': { icon: Armchair, component: HotSeat },
  class: { icon: School, component: Class },
  settings: { icon: Settings2, component: Settings },
  banks: { icon: LibraryBig, component: Library },
  players: { icon: Users, component: Players },
};
