import { type RefObject, useLayoutEffect } from "react";

/** Tells the style sheet how far down the page the roll starts, which a banner or big text changes. */
export function useRoomAbove(roll: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = roll.current;
    if (!element) return undefined;
    const measure = () => {
      const height = element.clientHeight;
      const above = Math.round(element.getBoundingClientRect().top + scrollY);
      element.style.setProperty("--above", `${above}px`);
      // The lowest row in view stays in view.
      element.scrollTop += Math.max(0, height - element.clientHeight);
    };
    measure();
    // A frame later, since measuring resizes what is observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [roll]);
}
