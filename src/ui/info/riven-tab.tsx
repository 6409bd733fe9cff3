import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo } from "react";
import { useSnapshot } from "valtio";
import type { RivenFamily } from "#engine/catalogue/rivens.ts";
import type { BestRiven } from "#engine/riven/best-riven.ts";
import { dispositionOn, findFamily } from "#engine/riven/families.ts";
import { type Trial, trialOf } from "#engine/riven/gain.ts";
import { statWorths } from "#engine/riven/stat-worth.ts";
import { newBuild } from "#engine/weapon/build.ts";
import { runBestRiven } from "#workers/rivens.ts";
import { Change } from "../components/change.tsx";
import { Facts } from "../components/facts.tsx";
import { Notice, Panel } from "../components/surfaces.tsx";
import { useGame } from "../game/use-game.ts";
import { useInventory } from "../inventory/use-inventory.ts";
import { PricesPanel } from "../prices/prices-panel.tsx";
import { BestRivenPanel } from "../riven/analysis/best-riven-panel.tsx";
import { answered, type Question, useAnswers } from "../riven/analysis/use-answers.ts";
import { rivenStatLabel } from "../riven/labels.ts";
import { useAssumed } from "../riven/yardstick.ts";
import { settings } from "../settings/settings.ts";
import type { ModeProps } from "./mode-props.ts";
import { RivenRanges } from "./riven-ranges.tsx";

const SHOWN_STATS = 8;

function BestStats({ trial, best }: { trial: Trial; best: BestRiven }) {
  const { t } = useLingui();
  const worths = useMemo(() => statWorths(trial, best.with.build), [trial, best]);
  return (
    <Panel title={t`Best stats`}>
      <Facts
        facts={worths
          .slice(0, SHOWN_STATS)
          .map(({ stat, gain }) => [
            rivenStatLabel(stat.id),
            <Change key={stat.id} value={gain} />,
          ])}
      />
      <p className="hint">
        <Trans>What each adds alone, at an average roll, to the best riven's build.</Trans>
      </p>
    </Panel>
  );
}

function FamilyRivens({ weapon, mode, modeField, family }: ModeProps & { family: RivenFamily }) {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const { rules } = useSnapshot(settings);
  const [assumed, inventory] = [useAssumed(), useInventory()];
  const trial = useMemo(
    () => assumed && inventory && trialOf(catalogue, newBuild(weapon, mode), assumed, inventory),
    [catalogue, weapon, mode, assumed, inventory],
  );
  const questions = trial ? [{ trial, key: "" }] : [];
  const { answerTo, isWorking } = useAnswers<Question, BestRiven>(
    questions,
    (asked, signal, onLikely) => runBestRiven(asked.trial, onLikely, signal),
  );
  const answer = trial ? answerTo(questions[0]) : "pending";
  const best = answered(answer);
  return (
    <div className="info-columns">
      <div className="stack">
        {modeField}
        {answer === "failed" && (
          <Notice>{t`The search could not run. Reload the page and try again.`}</Notice>
        )}
        {answer === "unknown" && <Notice>{t`This mode's damage is unknown.`}</Notice>}
        <BestRivenPanel findings={{ trial, best: answer, isProving: isWorking }} />
        {trial && best && <BestStats trial={trial} best={best} />}
        <PricesPanel
          family={{ ...family, members: family.variants.map(({ name }) => name) }}
          buffs={best?.riven.buffs.map(({ stat }) => stat) ?? []}
        />
      </div>
      <RivenRanges family={family} disposition={dispositionOn(catalogue, weapon, rules)} />
    </div>
  );
}

export function RivenTab(props: ModeProps) {
  const family = findFamily(useGame().catalogue, props.weapon.rivenFamily);
  if (family) return <FamilyRivens {...props} family={family} />;
  return (
    <p className="muted">
      <Trans>This weapon takes no riven.</Trans>
    </p>
  );
}
