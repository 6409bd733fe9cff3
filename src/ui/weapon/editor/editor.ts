import { createContext, use } from "react";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { useEditorOf } from "../../builds/editor.ts";
import type { FillStep } from "../../builds/use-fill.ts";
import type { History } from "../../loadout/history.ts";

export type Step = FillStep<WeaponBuild>;

export const EditorContext = createContext<History<Step> | undefined>(undefined);

export const useEditor = () => useEditorOf(use(EditorContext));
