import "./visit-banner.css";
import type { ReactNode } from "react";

/**
 * A link is a visit: its edits stay in the address and change nothing stored, until the player
 * keeps it. Every tool that opens links says so with this; `children` are the ways to keep or leave it.
 */
export function VisitBanner({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <div className="cluster visit-banner" role="status">
      <p className="hint">{text}</p>
      {children && <div className="cluster">{children}</div>}
    </div>
  );
}
