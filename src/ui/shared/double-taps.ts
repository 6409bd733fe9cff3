const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;

const sheetOf = (element: Element) => element.closest(".sheet, .sheet-scrim");

/** The second tap of a double tap must not land on whatever the first uncovered or opened. */
export function ignoreStraySecondTaps(): void {
  let first: { click: MouseEvent; control: Element; sheet: Element | null } | undefined;

  function isStray(click: MouseEvent, target: Element): boolean {
    if (!first || (click.detail < 2 && (click as PointerEvent).pointerType !== "touch"))
      return false;
    const sheet = sheetOf(target);
    return (
      click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(click.x - first.click.x, click.y - first.click.y) < DOUBLE_TAP_PIXELS &&
      (!first.control.isConnected || (sheet !== null && sheet !== first.sheet))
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
  addEventListener("click", onClick, { capture: true });
}
