const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;

const sheetOf = (element: Element) => element.closest(".sheet, .sheet-scrim");

/** Controls meant for quick repeated taps, such as arrows, zoom and Undo, have `data-repeats`. */
const repeats = (control: Element) => control.isConnected && control.hasAttribute("data-repeats");

/** Drops the second tap of a double tap, so that it neither repeats the action nor hits what the first tap revealed. */
export function ignoreStraySecondTaps(): void {
  let first: { click: MouseEvent; control: Element; sheet: Element | null } | undefined;
  // On iOS a click's `detail` is always 1 and its pointer type is mouse, so touch is noted on pointerdown.
  let isTouch = false;

  const follows = (event: MouseEvent, { click }: { click: MouseEvent }) =>
    event.timeStamp - click.timeStamp < DOUBLE_TAP_MILLISECONDS &&
    Math.hypot(event.x - click.x, event.y - click.y) < DOUBLE_TAP_PIXELS;

  function isStray(click: MouseEvent, target: Element): boolean {
    if (!first || click.detail < (isTouch ? 1 : 2)) return false;
    const sheet = sheetOf(target);
    return (
      follows(click, first) &&
      (!repeats(first.control) || (sheet !== null && sheet !== first.sheet))
    );
  }

  function onClick(click: MouseEvent): void {
    const { target } = click;
    if (!(target instanceof Element)) return;
    if (isStray(click, target)) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const control = target.closest("button, a");
    first = control ? { click, control, sheet: sheetOf(control) } : undefined;
  }

  function onPress(press: PointerEvent): void {
    isTouch = press.pointerType === "touch";
    // The piano roll and the eyedropper act on a press, not a click, and a closing sheet can reveal them.
    const isOnPage = press.target instanceof Element && !sheetOf(press.target);
    if (first?.sheet && isOnPage && follows(press, first)) press.stopPropagation();
  }

  /** A held Enter key clicks again and again, on whatever has the focus by then. */
  function onKey(event: KeyboardEvent): void {
    const control = event.target instanceof Element && event.target.closest("button, a");
    if (event.repeat && event.key === "Enter" && control && !repeats(control))
      event.preventDefault();
  }
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
