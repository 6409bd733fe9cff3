import { Trans } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useMemo } from "react";
import type { SlotKind } from "#engine/catalogue/types.ts";
import { atMaxRank } from "#engine/loadout/loadout.ts";
import { hostOf } from "#engine/weapon/build.ts";
import { CUSTOM_KEY, customMod } from "#engine/weapon/custom-mod.ts";
import { equip, slotGains } from "#engine/weapon/gains.ts";
import { useMeasured } from "../../builder/use-measured.ts";
import { LoadoutPanel } from "../../loadout/loadout-panel.tsx";
import { useEditor } from "../editor/editor.ts";
import { CustomStats } from "../setup/custom-stats.tsx";
import { ModPicker } from "./mod-picker.tsx";

export function ModsPanel({
  shows,
  children,
}: {
  shows(kind: SlotKind): boolean;
  children?: ReactNode;
}) {
  const { build, edit } = useEditor();
  const host = useMemo(() => hostOf(build), [build]);
  const { value: gains } = useMeasured((score) => slotGains(build, score), [build]);
  return (
    <LoadoutPanel
      build={build}
      edit={edit}
      host={host}
      gains={gains}
      shows={shows}
      renderPicker={(props) => <ModPicker {...props} />}
      renderDetails={({ mod }, slot) =>
        mod.rivenCode ? (
          <Link className="button" to="/riven/$" params={{ _splat: mod.rivenCode }}>
            <Trans>Analyse this riven</Trans>
          </Link>
        ) : (
          mod.key === CUSTOM_KEY && (
            <CustomStats
              stats={mod.effects}
              onChange={(stats) =>
                edit(equip(build, slot, atMaxRank(customMod(stats))), "custom mod")
              }
            />
          )
        )
      }
    >
      {children}
    </LoadoutPanel>
  );
}
