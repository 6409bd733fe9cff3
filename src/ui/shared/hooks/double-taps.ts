const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;

const sheetOf = (element: Element) => element.closest(".sheet, .sheet-scrim");

/** Arrows, zoom, Undo and the like are meant to be tapped quickly, and say so. */
const repeats = (control: Element) => control.isConnected && control.hasAttribute("data-repeats");

/** A double tap does what one tap does: the second neither acts again nor lands on what the first uncovered. */
export function ignoreStraySecondTaps(): void {
  let first: { click: MouseEvent; control: Element; sheet: Element | null } | undefined;
  // iOS counts no taps in a click's `detail`, and calls its pointer a mouse.
  let isTouch = false;

  function isStray(click: MouseEvent, target: Element): boolean {
    if (!first || click.detail < (isTouch ? 1 : 2)) return false;
    const sheet = sheetOf(target);
    return (
      click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(click.x - first.click.x, click.y - first.click.y) < DOUBLE_TAP_PIXELS &&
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

  function onPress({ pointerType }: PointerEvent): void {
    isTouch = pointerType === "touch";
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
