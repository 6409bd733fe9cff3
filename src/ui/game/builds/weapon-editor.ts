import { createContext, use } from "react";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { History } from "#ui/shared/undo/history.ts";
import { useEditorOf } from "./editor.ts";

export const EditorContext = createContext<History<WeaponBuild> | undefined>(undefined);

export const useEditor = () => useEditorOf(use(EditorContext));
