import { call } from '../client/call.svelte.ts';

let percent = $state(100);

export const textSize = (): number => percent;

export function showTextSize(next: number): void {
  percent = next;
  document.documentElement.style.setProperty('--text-scale', String(next / 100));
}

export async function chooseTextSize(next: number): Promise<void> {
  showTextSize(next);
  await call('app.chooseTextSize', { percent: next });
}
