import { createContext, use } from "react";
import type { UnitBuild } from "#engine/model/builds/unit-build.ts";
import { useEditorOf } from "#ui/game/builds/editor.ts";
import type { History } from "#ui/shared/undo/history.ts";

export const UnitContext = createContext<History<UnitBuild> | undefined>(undefined);

export const useUnitEditor = () => useEditorOf(use(UnitContext));
