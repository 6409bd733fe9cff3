import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from "react";
import { listening } from "#ui/shared/hooks/listening.ts";
import type { Arranger } from "../song/arranger.ts";

/** The roll is drawn this many pixels past each edge, and again after half as much scrolling. */
const MARGIN = 400;

/** Zooms on Ctrl with the wheel (which is how a trackpad reports a pinch) and on a two-finger pinch. */
function listenForZoom(roll: HTMLElement, zoomBy: Arranger["zoomBy"], signal: AbortSignal): void {
  let lastSpan = 0;
  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(2 ** (-event.deltaY / 200));
  }
  function pinch({ touches: [one, other] }: TouchEvent): void {
    const span = other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
    if (span && lastSpan) zoomBy(span / lastSpan);
    lastSpan = span;
  }
  roll.addEventListener("wheel", wheel, { signal, passive: false });
  for (const type of ["touchstart", "touchmove"] as const)
    roll.addEventListener(type, pinch, { signal, passive: true });
}

/** The ticks that are in or near sight. Only they are drawn, so a long song costs no more than a short one. */
export function useRollView(roll: RefObject<HTMLElement | null>, arranger: Arranger, zoom: number) {
  const [left, setLeft] = useState(0);
  const scrolled = useRef({ left: 0, zoom });

  useEffect(() => {
    const element = roll.current;
    if (!element) return undefined;

    const onScroll = () => {
      scrolled.current.left = element.scrollLeft;
      setLeft(element.scrollLeft - (element.scrollLeft % (MARGIN / 2)));
    };
    return listening((signal) => {
      element.addEventListener("scroll", onScroll, { signal });
      listenForZoom(element, arranger.zoomBy, signal);
    });
  }, [roll, arranger]);

  // Zooming keeps the middle in place, or the start while that is in sight.
  useLayoutEffect(() => {
    const element = roll.current;
    if (!element) return;
    const before = scrolled.current;
    const middle = before.left && element.clientWidth / 2;
    element.scrollLeft = ((before.left + middle) * zoom) / before.zoom - middle;
    scrolled.current = { left: element.scrollLeft, zoom };
    setLeft(element.scrollLeft);
  }, [roll, zoom]);

  return { from: (left - MARGIN) / zoom, to: (left + innerWidth + MARGIN) / zoom };
}
