import { Trans } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useMemo } from "react";
import { equip, slotGains } from "#engine/combat/measure/gains.ts";
import { CUSTOM_KEY, customMod } from "#engine/model/builds/custom-mod.ts";
import { hostOf } from "#engine/model/builds/weapon-build.ts";
import type { SlotKind } from "#engine/model/catalogue/types.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { useMeasured } from "#ui/game/builds/use-measured.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { SlotsPanel } from "#ui/game/slots/slots-panel.tsx";
import { CustomStats } from "./custom-stats.tsx";
import { ModPicker, PickerAhead } from "./mod-picker.tsx";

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
  const empty = host.slots.findIndex(
    ({ kind }, slot) => kind === "mod" && shows(kind) && !build.slots[slot],
  );
  return (
    <SlotsPanel
      build={build}
      edit={edit}
      host={host}
      gains={gains}
      shows={shows}
      renderPicker={(props) => <ModPicker {...props} />}
      renderDetails={({ mod }, slot) => (
        <>
          <PickerAhead slot={slot} />
          {mod.rivenCode ? (
            <Link
              className="button"
              to="/riven/$"
              params={{ _splat: mod.rivenCode }}
              search={{ on: build.weapon.id }}
            >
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
          )}
        </>
      )}
    >
      {children}
      {empty >= 0 && <PickerAhead slot={empty} />}
    </SlotsPanel>
  );
}
