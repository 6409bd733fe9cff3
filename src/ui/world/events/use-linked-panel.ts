import { useLocation } from "@tanstack/react-router";
import { type RefObject, useEffect } from "react";
import { listening } from "#ui/shared/hooks/listening.ts";

const TAKING_OVER = ["wheel", "pointerdown", "keydown"];

/** The id after the address's `#`. Its panel is held in view while those above it fill, until the player takes over. */
export function useLinkedPanel(page: RefObject<HTMLElement | null>): string {
  const { hash, state } = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same link, followed again, has another key
  useEffect(() => {
    if (!hash || !page.current) return undefined;
    const observer = new ResizeObserver(() => document.getElementById(hash)?.scrollIntoView());
    observer.observe(page.current);
    const stopListening = listening((signal) => {
      for (const type of TAKING_OVER)
        addEventListener(type, () => observer.disconnect(), { signal });
    });
    return () => {
      stopListening();
      observer.disconnect();
    };
  }, [hash, state.key]);
  return hash;
}
