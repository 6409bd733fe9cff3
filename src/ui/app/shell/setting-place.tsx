import "./setting-place.css";
import { useLocation } from "@tanstack/react-router";
import { type ReactNode, useEffect, useRef } from "react";
import type { SettingPlace } from "../search/place-results.ts";

/** A part of the Settings page that `/setting#id` lands on. It is marked, since the page may be too short to scroll to it. */
export function Place({ id, children }: { id: SettingPlace; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const isTarget = useLocation({ select: ({ hash }) => hash === id });
  useEffect(() => {
    // So that Tab goes on from here.
    if (isTarget) box.current?.focus({ preventScroll: true });
  }, [isTarget]);
  return (
    <div
      ref={box}
      id={id}
      className="setting-place"
      data-target={isTarget}
      tabIndex={isTarget ? -1 : undefined}
    >
      {children}
    </div>
  );
}
