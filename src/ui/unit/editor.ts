import { createContext, use } from "react";
import type { UnitBuild } from "#engine/unit/build.ts";
import { useEditorOf } from "../builds/editor.ts";
import type { FillStep } from "../builds/use-fill.ts";
import type { History } from "../loadout/history.ts";

export type UnitStep = FillStep<UnitBuild>;

export const UnitContext = createContext<History<UnitStep> | undefined>(undefined);

export const useUnitEditor = () => useEditorOf(use(UnitContext));
