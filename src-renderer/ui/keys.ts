/** Safari reports the key that ends a composition only by its code 229. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** A fresh press of Enter: not a held key, and not the one that picks an input method's candidate. */
export const isEnter = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' && !event.repeat && !isComposing(event);

/** An Escape that no dialog, input method or inner part of the screen has taken. */
export const isEscape = (event: KeyboardEvent): boolean =>
  event.key === 'Escape' &&
  !event.repeat &&
  !event.defaultPrevented &&
  !isComposing(event) &&
  !document.querySelector('dialog[open]');

/** An attachment: the element takes the focus when it appears. */
export const takeFocus = (element: HTMLElement): void => element.focus();

/** An attachment for what is shown for moments only, so that nobody has to scroll to it. */
export const scrollToMiddle = (element: HTMLElement): void => element.scrollIntoView({ block: 'center' });

/** A keydown handler for a part of a screen that Escape leaves, so that it does not leave the whole screen. */
export const onEscape =
  (leave: () => void) =>
  (event: KeyboardEvent): void => {
    if (!isEscape(event)) return;
    event.preventDefault();
    leave();
  };
