// Keeps the keyboard's place when the control that had it goes.

/** A touch screen would answer a focused box with its keyboard, so there the pane itself takes the focus. */
export function focusPane(pane: HTMLElement | null | undefined): void {
  const target = matchMedia('(hover: hover)').matches ? pane?.querySelector('textarea') : pane;
  target?.focus({ preventScroll: true });
}

/** Redraws. If that removes the focused control, disables it or makes it another button, its pane takes over. */
export function keepingFocus(redraw: () => void): void {
  const focused = document.activeElement;
  const pane = focused?.closest<HTMLElement>('.pane');
  const [control, label] = [focused?.getAttribute('data-control'), focused?.textContent];
  redraw();
  if (!focused || !pane) return;
  // A pager's Next changes only its id, and a count changes only its label. Each is still the same button.
  const isAnother = focused.getAttribute('data-control') !== control && focused.textContent !== label;
  if (!focused.isConnected || focused.matches(':disabled') || isAnother) focusPane(pane);
}
