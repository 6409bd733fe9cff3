import { createContext, use } from "react";
import type { UnitBuild } from "#engine/unit/build.ts";
import { useEditorOf } from "../builds/editor.ts";
import type { History } from "../loadout/history.ts";

export const UnitContext = createContext<History<UnitBuild> | undefined>(undefined);

export const useUnitEditor = () => useEditorOf(use(UnitContext));
