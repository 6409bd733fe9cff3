import { createContext, use } from "react";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { useEditorOf } from "../../builds/editor.ts";
import type { History } from "../../loadout/history.ts";

export const EditorContext = createContext<History<WeaponBuild> | undefined>(undefined);

export const useEditor = () => useEditorOf(use(EditorContext));
