import { useLingui } from "@lingui/react/macro";
import { Suspense, useState } from "react";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { demandsIn, OPTIONS } from "#engine/model/builds/constraints.ts";
import { styleOf } from "#engine/model/builds/play-style.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { isOwnArcane } from "#engine/optimiser/weapon/problem/question.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeCrowd, describeEnemies } from "#ui/game/labels/describe-fight.ts";
import { PLAY_STYLE_LABELS } from "#ui/game/labels/play-styles.ts";
import { DOUBT_LABELS } from "#ui/game/labels/weapons.ts";
import { onDemand } from "#ui/shared/components/on-demand.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { describeBudgetChip, withCount } from "../common/auto-fill/forma-field.tsx";
import { BuildHeader } from "../common/build-header.tsx";
import { BuilderLayout } from "../common/builder-layout.tsx";
import type { Visit } from "../common/configs/use-visit.ts";
import { useBuilder } from "../common/use-builder.ts";
import { WEAPON_FILLER } from "./auto-fill/filler.ts";
import { DamagePanel } from "./figures/damage-panel.tsx";
import { StatsPanel } from "./figures/stats-panel.tsx";
import { StatusPanel } from "./figures/status-panel.tsx";
import { SupportPanel } from "./figures/support-panel.tsx";
import { FormField } from "./form-field.tsx";
import { ModsPanel } from "./mods/mods-panel.tsx";
import { ChoiceRows } from "./setup/choice-rows.tsx";
import { useLoadoutName } from "./setup/use-loadout-name.ts";
import { TourButton } from "./tour/tour-button.tsx";
import { WeaponBar } from "./weapon-bar.tsx";

const BaseStatsSheet = onDemand(
  async () => (await import("./setup/base-stats-sheet.tsx")).BaseStatsSheet,
);
const ConstraintsSheet = onDemand(
  async () => (await import("./auto-fill/constraints-sheet.tsx")).ConstraintsSheet,
);
const FightSheet = onDemand(
  async () => (await import("#ui/game/fight/fight-sheet.tsx")).FightSheet,
);
const FightTab = onDemand(async () => (await import("./fight/fight-tab.tsx")).FightTab);
const LoadoutSheet = onDemand(async () => (await import("./setup/setup-sheets.tsx")).LoadoutSheet);
const PlayStyleSheet = onDemand(
  async () => (await import("./setup/setup-sheets.tsx")).PlayStyleSheet,
);
const ResultsSheet = onDemand(
  async () => (await import("./auto-fill/results-sheet.tsx")).ResultsSheet,
);
const UpgradesTab = onDemand(
  async () => (await import("./auto-fill/upgrades-tab.tsx")).UpgradesTab,
);

function ModeDoubt() {
  const { t } = useLingui();
  const { build } = useEditor();
  const { doubt } = build.mode;
  if (!doubt || (doubt === "unknownDamage" && isDamageKnown(build))) return null;
  return <Notice>{t(DOUBT_LABELS[doubt])}</Notice>;
}

/** The constraints that the chip's text does not name. */
const countHidden = ({ constraints }: WeaponBuild) =>
  demandsIn({ ...constraints, formaBudget: null }).length +
  constraints.excluded.length +
  OPTIONS.filter((option) => constraints[option] && option !== "noAdapter").length;

export function Builder({ visit }: { visit: Visit<WeaponBuild> }) {
  const { t } = useLingui();
  const { names } = useGame();
  const builder = useBuilder(visit, WEAPON_FILLER);
  const { build, configs, autoFill } = builder;
  const loadout = useLoadoutName(build, configs.isOwn);
  const [showsResults, setShowsResults] = useState(false);
  const isKnown = isDamageKnown(build);
  const style = styleOf(build);
  const buffs =
    build.buffs.length + build.slots.filter((item) => item && isOwnArcane(item.mod.slot)).length;

  return (
    <>
      <BuilderLayout
        header={
          <BuildHeader
            {...builder}
            action={<TourButton />}
            renderBaseStats={(onClose) => (
              <BaseStatsSheet build={build} edit={visit.history.push} onClose={onClose} />
            )}
          >
            <FormField />
          </BuildHeader>
        }
        chips={[
          {
            name: t`Fight`,
            text: describeEnemies(build.scenario, names),
            detail: describeCrowd(build.scenario),
            renderSheet: (onClose) => <FightSheet onClose={onClose} />,
          },
          {
            name: t`Play style`,
            text: style && t(PLAY_STYLE_LABELS[style]),
            renderSheet: (onClose) => <PlayStyleSheet onClose={onClose} />,
          },
          {
            name: t`Constraints`,
            text: describeBudgetChip(build.constraints.formaBudget, countHidden(build)),
            renderSheet: (onClose) => <ConstraintsSheet onClose={onClose} />,
          },
          {
            name: withCount(t`Loadout`, buffs),
            detail: loadout,
            renderSheet: (onClose) => <LoadoutSheet isOwn={configs.isOwn} onClose={onClose} />,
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
              <StatsPanel />
              <DamagePanel />
              <SupportPanel />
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
                <UpgradesTab config={builder.configs.config} />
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
