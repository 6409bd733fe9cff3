import type { ReactNode } from "react";
import { GameIcon } from "../icons/game-icon.tsx";
import { usePageTitle } from "../shell/page-title.ts";

/** The card in the middle of the login and reset pages. */
export function AccountBox({ title, children }: { title: string; children: ReactNode }) {
  usePageTitle(title);
  return (
    <div className="panel account-box">
      <GameIcon name="logo" size={3} color="var(--accent)" />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
