import type { ReactNode } from "react";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";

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
