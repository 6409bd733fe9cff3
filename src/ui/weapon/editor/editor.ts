import { createContext, use } from "react";
import type { ProvenFill } from "#engine/optimiser/auto-fill.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { useEditorOf } from "../../builds/editor.ts";
import type { History } from "../../loadout/history.ts";

export interface Step {
  build: WeaponBuild;
  /** Auto-fill made this step. It lives with the step, so a proof never shows beside another build. */
  fill?: ProvenFill | "unproven";
}

export const EditorContext = createContext<History<Step> | undefined>(undefined);

export const useEditor = () => useEditorOf(use(EditorContext));
