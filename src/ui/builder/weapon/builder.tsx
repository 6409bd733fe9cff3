import { useLingui } from "@lingui/react/macro";
import { lazy, Suspense, useState } from "react";
import { demandsIn, OPTIONS } from "#engine/model/constraints.ts";
import { isOwnArcane } from "#engine/optimiser/weapon/question.ts";
import { isDamageKnown } from "#engine/weapon/base-stats.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { Notice } from "../../components/surfaces.tsx";
import { useGame } from "../../game/use-game.ts";
import { usePageTitle } from "../../shell/page-title.ts";
import { TourButton } from "../../tour/tour-button.tsx";
import { useEditor } from "../../weapon/editor/editor.ts";
import { DamagePanel } from "../../weapon/figures/damage-panel.tsx";
import { SheetPanel } from "../../weapon/figures/sheet-panel.tsx";
import { StatusPanel } from "../../weapon/figures/status-panel.tsx";
import { DOUBT_LABELS } from "../../weapon/labels.ts";
import { ModsPanel } from "../../weapon/mods/mods-panel.tsx";
import { BaseStatsSheet } from "../../weapon/setup/base-stats-sheet.tsx";
import { describeFight } from "../../weapon/target/describe.ts";
import { BuildHeader } from "../build-header.tsx";
import { BuilderFrame } from "../builder-frame.tsx";
import { describeBudgetChip, withCount } from "../forma-field.tsx";
import { useAutoFill } from "../use-auto-fill.ts";
import { useConfigs } from "../use-configs.ts";
import type { Visit } from "../use-visit.ts";
import { ChoiceRows } from "./choice-rows.tsx";
import { ConstraintsSheet } from "./constraints-sheet.tsx";
import { FightSheet } from "./fight-sheet.tsx";
import { FightTab } from "./fight-tab.tsx";
import { WEAPON_FILLER } from "./filler.ts";
import { FormField } from "./form-field.tsx";
import { LoadoutSheet, PlayStyleSheet } from "./setup-sheets.tsx";
import { WeaponBar } from "./weapon-bar.tsx";

const ResultsSheet = lazy(async () => ({
  default: (await import("./results-sheet.tsx")).ResultsSheet,
}));
const UpgradesTab = lazy(async () => ({
  default: (await import("./upgrades-tab.tsx")).UpgradesTab,
}));

function ModeDoubt() {
  const { t } = useLingui();
  const { build } = useEditor();
  const { doubt } = build.mode;
  if (!doubt || (doubt === "unknownDamage" && isDamageKnown(build))) return null;
  return <Notice>{t(DOUBT_LABELS[doubt])}</Notice>;
}

/** Those that only the sheet shows. */
const countHidden = ({ constraints }: WeaponBuild) =>
  demandsIn({ ...constraints, formaBudget: null }).length +
  constraints.excluded.length +
  OPTIONS.filter((option) => constraints[option] && option !== "noAdapter").length;

export function Builder({ visit }: { visit: Visit<WeaponBuild> }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { build, edit, history } = useEditor();
  const name = names.item(build.weapon.name);
  usePageTitle(t`${name} Build`);
  const configs = useConfigs(visit, build);
  const autoFill = useAutoFill(history, WEAPON_FILLER, configs.config);
  const [showsResults, setShowsResults] = useState(false);
  const isKnown = isDamageKnown(build);
  const buffs =
    build.buffs.length + build.loadout.filter((item) => item && isOwnArcane(item.mod.slot)).length;

  return (
    <>
      <BuilderFrame
        header={
          <BuildHeader
            visit={visit}
            build={build}
            configs={configs}
            action={<TourButton />}
            renderBaseStats={(onClose) => (
              <BaseStatsSheet build={build} edit={edit} onClose={onClose} />
            )}
          >
            <FormField />
          </BuildHeader>
        }
        chips={[
          {
            name: t`Fight`,
            text: describeFight(build.scenario, names),
            renderSheet: (onClose) => <FightSheet onClose={onClose} />,
          },
          { name: t`Play style`, renderSheet: (onClose) => <PlayStyleSheet onClose={onClose} /> },
          {
            name: t`Constraints`,
            text: describeBudgetChip(build.constraints.formaBudget, countHidden(build)),
            renderSheet: (onClose) => <ConstraintsSheet onClose={onClose} />,
          },
          {
            name: withCount(t`Loadout`, buffs),
            renderSheet: (onClose) => <LoadoutSheet onClose={onClose} />,
          },
        ]}
        mods={
          <>
            <ModeDoubt />
            <ModsPanel shows={(kind) => !isOwnArcane(kind)}>
              <ChoiceRows />
            </ModsPanel>
          </>
        }
        stats={
          isKnown ? (
            <>
              <SheetPanel />
              <DamagePanel />
              <StatusPanel />
            </>
          ) : (
            <ModeDoubt />
          )
        }
        moreTabs={[
          { value: "fight", label: t`Fight`, content: isKnown ? <FightTab /> : <ModeDoubt /> },
          {
            value: "upgrades",
            label: t`Upgrades`,
            content: (
              <Suspense>
                <UpgradesTab autoFill={autoFill} />
              </Suspense>
            ),
          },
        ]}
        bar={<WeaponBar autoFill={autoFill} onResults={() => setShowsResults(true)} />}
      />
      <Suspense>
        {showsResults && (
          <ResultsSheet autoFill={autoFill} onClose={() => setShowsResults(false)} />
        )}
      </Suspense>
    </>
  );
}
