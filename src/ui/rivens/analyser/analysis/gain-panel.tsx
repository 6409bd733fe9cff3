import { kitgunSlotLabel } from "#ui/game/labels/rivens.ts";
import { RadioRow } from "#ui/shared/components/radio-row.tsx";
import { GainHint } from "../../common/gain-goal-field.tsx";
import "./gain.css";
import { Trans, useLingui } from "@lingui/react/macro";
import type { Inventory } from "#engine/model/arsenal/inventory.ts";
import { starsOf } from "#engine/rivens/card/families.ts";
import type { Riven } from "#engine/rivens/card/riven.ts";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeMode } from "#ui/game/labels/describe-effects.ts";
import { changeGainGoal } from "#ui/game/rivens/gain-goal.ts";
import { answered } from "#ui/game/rivens/searches.ts";
import { Change } from "#ui/shared/components/change.tsx";
import { SelectField, SwitchField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { GainGoalField } from "../../common/gain-goal-field.tsx";
import { GainDetails } from "./gain-details.tsx";
import type { Findings } from "./use-findings.ts";

const MOST_STARS = 5;

const ownsEverything = ({ preset, ranks }: Inventory) =>
  preset === "everything" && Object.keys(ranks).length === 0;

function Variant({ question, findings }: { question: RivenQuestion; findings: Findings }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { weapon, scenario } = question.baseline;
  const { disposition } = question;
  const stars = starsOf(disposition);
  const gain = findings.gainOn(question);
  const found = answered(gain);
  const slot = weapon.rivenClass === "kitgun" ? ` · ${kitgunSlotLabel(weapon)}` : "";
  return (
    <RadioRow
      group="variant"
      title={names.item(weapon.name) + slot}
      hint={
        scenario.rules === "classic" && (
          <>
            <span aria-hidden>{"●".repeat(stars).padEnd(MOST_STARS, "○")} </span>
            <Trans>Disposition {disposition}</Trans>
          </>
        )
      }
      isChosen={question === findings.variants?.chosen}
      onChoose={() => findings.variants?.choose(question)}
    >
      {found ? (
        <Change value={found.gain} />
      ) : (
        <span className="hint">{gain === "pending" ? t`Searching…` : t`Unknown`}</span>
      )}
    </RadioRow>
  );
}

export function GainPanel({ riven, findings }: { riven: Riven; findings: Findings }) {
  const { t } = useLingui();
  const { names } = useGame();

  const { variants, question: judged, gainOn } = findings;
  const chosen = variants?.chosen;
  if (!chosen || !judged) return null;
  const { baseline, inventory } = chosen;
  const found = answered(gainOn(chosen));
  return (
    <Panel title={t`Real gain`}>
      <GainHint build={baseline}>
        {!ownsEverything(inventory) && t`Only the mods that you own are used.`}
      </GainHint>
      <GainGoalField build={baseline} />
      {baseline.scenario.enemies.length > 0 && (
        <SwitchField
          label={t`Judge by time to kill`}
          hint={t`Counts armour and status effects. Takes a few seconds.`}
          value={judged.baseline.scenario.goal === "kill"}
          onChange={(isTimed) => changeGainGoal({ isTimed })}
        />
      )}
      <div className="riven-variants" role="radiogroup" aria-label={t`Variants`}>
        {variants.all.map((question) => (
          <Variant key={question.baseline.weapon.id} question={question} findings={findings} />
        ))}
      </div>
      {baseline.weapon.modes.length > 1 && (
        <SelectField
          label={t`Fire mode`}
          choices={baseline.weapon.modes.map((value) => ({
            value,
            label: describeMode(value, names),
          }))}
          value={baseline.mode}
          onChange={variants.setMode}
        />
      )}
      {found && <GainDetails question={judged} riven={riven} gain={found} />}
    </Panel>
  );
}
