/** Prints one part of the screen and nothing else. */
export function printAlone(part: Element): void {
  part.classList.add('print-alone');
  addEventListener('afterprint', () => part.classList.remove('print-alone'), { once: true });
  print();
}
