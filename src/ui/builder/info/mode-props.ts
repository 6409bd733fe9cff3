import type { ReactNode } from "react";
import type { FireMode, Weapon } from "#engine/model/catalogue/types.ts";

/** The page holds the mode, so that it stays from one tab to the next. */
export interface ModeProps {
  weapon: Weapon;
  mode: FireMode;
  modeField: ReactNode;
}
