/** Scrolls a list as little as shows a row. `scrollIntoView` would scroll the game's page too. */
export function reveal(row: Element): void {
  const list = row.closest('.scroller, .lanes, .shared')!;
  const frame = list.getBoundingClientRect();
  const { top, bottom } = row.getBoundingClientRect();
  const roof = frame.top + Number.parseFloat(getComputedStyle(row).scrollMarginTop);
  list.scrollTop += Math.min(top - roof, Math.max(0, bottom - frame.bottom));
}
