import { Trans } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { useMemo } from "react";
import { atMaxRank } from "#engine/loadout/loadout.ts";
import { hostOf } from "#engine/weapon/build.ts";
import { CUSTOM_KEY, customMod } from "#engine/weapon/custom-mod.ts";
import { equip, slotGains } from "#engine/weapon/gains.ts";
import { LoadoutPanel } from "../../loadout/loadout-panel.tsx";
import { UndoButtons } from "../../loadout/undo-buttons.tsx";
import { TourButton } from "../../tour/tour-button.tsx";
import { useEditor } from "../editor/editor.ts";
import { CustomStats } from "../setup/custom-stats.tsx";
import { ModPicker } from "./mod-picker.tsx";

export function ModsPanel() {
  const { history, build, edit } = useEditor();
  const host = useMemo(() => hostOf(build), [build]);
  return (
    <LoadoutPanel
      build={build}
      edit={edit}
      host={host}
      gains={slotGains(build)}
      actions={
        <>
          <TourButton />
          <UndoButtons history={history} />
        </>
      }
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
    />
  );
}
