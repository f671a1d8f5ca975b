<script lang="ts">
  import { Check, X } from '@lucide/svelte';
  import { onDestroy } from 'svelte';
  import { t } from '../locales/current.svelte.ts';
  import Button from '../ui/Button.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import { onEscape, takeFocus } from '../ui/keys.ts';
  import TextBox from '../ui/TextBox.svelte';
  import { choiceLabel } from './choice-label.ts';
  import Choices from './Choices.svelte';
  import { parseYesOrNo } from './commands.ts';
  import type { Run } from './run.svelte.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    title: string;
    run: Run;
    onstop: () => void;
  }

  const HABIT_MS = 400;

  const { title, run, onstop }: Props = $props();
  const words = $derived(t().quiz);
  const { kind, choices } = $derived(run.question);
  const questionId = $props.id();
  let box: TextBox | undefined;
  let typed = $state('');
  let needsYesOrNo = $state(false);
  let chosenAt = -Infinity;
  let saving: Promise<boolean> | null = null;

  async function answer(line: string): Promise<void> {
    saving = run.answer(line);
    if (!(await saving)) typed = line;
    saving = null;
  }

  function decide(goesOn: boolean | null): void {
    needsYesOrNo = goesOn === null;
    if (goesOn === true) run.goOn();
    if (goesOn === false) onstop();
  }

  /** One box takes answers and yes or no alike, so that a fast typist loses no key between them. */
  async function enter(line: string): Promise<void> {
    typed = '';
    box?.focus();
    // An Enter that beats the verdict is a doubled press, and must not hide it.
    if (saving && (line === '' || !(await saving))) return;
    // Nor must the Enter that follows a number key out of habit.
    if (line === '' && performance.now() - chosenAt < HABIT_MS) return;
    if (run.marked) decide(parseYesOrNo(line));
    else await answer(choiceNamed(line) ?? line);
  }

  const choiceNamed = (line: string): string | undefined =>
    choices?.[Number(line.normalize('NFKC')) - 1] ??
    choices?.find((choice) => choiceLabel(kind, choice) === line.trim());

  function choose(choice: string): void {
    box?.focus();
    if (!saving) void answer(choice);
  }

  function onkeydown(event: KeyboardEvent): void {
    const isNumberKey = /^[1-9]$/.test(event.key) && typed === '' && !event.repeat && !run.marked;
    const choice = isNumberKey && choices && choices.length <= 9 && choiceNamed(event.key);
    if (!choice) return;
    event.preventDefault();
    chosenAt = performance.now();
    choose(choice);
  }

  async function stop(): Promise<void> {
    await saving;
    onstop();
  }

  onDestroy(() => run.stop());
</script>

<svelte:document onkeydown={onEscape(stop)} />

<div class="row ends">
  <p class="quiet">{t().banks.category(title)}</p>
  <div class="row">
    <span class="tally right" role="img" aria-label="{words.correct} {run.correct}">
      <Check />{run.correct}
    </span>
    <span class="tally wrong" role="img" aria-label="{words.incorrect} {run.misses.length}">
      <X />{run.misses.length}
    </span>
    <Button kind="quiet" onclick={stop}>{words.stop}</Button>
  </div>
</div>

<h2 class={{ long: run.question.text.length > 80 }} id={questionId} dir="auto" aria-live="polite">
  {run.question.text}
</h2>

<div class="stack large">
  <div role="status">
    {#if run.marked}<Verdict marked={run.marked} {kind} />{/if}
  </div>
  {#if choices && !run.marked}<Choices {kind} {choices} onchoose={choose} />{/if}
  <div class="row fields">
    <TextBox
      bind:this={box}
      bind:value={typed}
      label={run.marked ? words.goOn : words.answer}
      aria-describedby={run.marked ? undefined : questionId}
      placeholder={choices && !run.marked ? words.pressNumber : undefined}
      maxlength={10_000}
      {onkeydown}
      onenter={() => enter(typed)}
      {@attach takeFocus}
    />
    {#if run.marked}
      <Button kind="primary" onclick={() => enter('yes')}>{words.yes}</Button>
      <Button onclick={stop}>{words.no}</Button>
    {:else}
      <Button kind="primary" onclick={() => enter(typed)}>{words.check}</Button>
    {/if}
  </div>
</div>
{#if needsYesOrNo}<p role="alert">{words.yesOrNo}</p>{/if}
<FailureNotice failure={run.failure} />

<style>
  h2 {
    margin-top: 3vh;
    font-size: var(--type-stage);
    line-height: 1.2;
    white-space: pre-line;
  }

  h2.long {
    margin-top: 0;
    font-size: 1.45rem;
  }

  .tally {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    font-weight: 700;
  }

  .right {
    background: var(--right-surface);
    color: var(--right);
  }

  .wrong {
    background: var(--wrong-surface);
    color: var(--wrong);
  }
</style>
