import { kitgunSlotLabel } from "../labels.ts";
import "./gain.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { useId } from "react";
import type { Inventory } from "#engine/inventory/inventory.ts";
import { hasExtras } from "#engine/riven/baseline.ts";
import { starsOf } from "#engine/riven/families.ts";
import type { RivenGain, Trial } from "#engine/riven/gain.ts";
import type { Riven } from "#engine/riven/riven.ts";
import { Change } from "../../components/change.tsx";
import { SelectField, SwitchField } from "../../components/fields.tsx";
import { Panel } from "../../components/surfaces.tsx";
import { describeMode } from "../../game/describe.ts";
import { useGame } from "../../game/use-game.ts";
import { changeYardstick } from "../yardstick.ts";
import { YardstickField } from "../yardstick-field.tsx";
import { GainDetails } from "./gain-details.tsx";
import { type Answer, answered } from "./use-answers.ts";
import type { Findings } from "./use-findings.ts";

const MOST_STARS = 5;

const ownsEverything = ({ preset, ranks }: Inventory) =>
  preset === "everything" && Object.keys(ranks).length === 0;

function Variant({ trial, gain }: { trial: Trial; gain: Answer<RivenGain> }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { weapon, scenario } = trial.baseline;
  const { disposition } = trial;
  const stars = starsOf(disposition);
  const found = answered(gain);
  return (
    <>
      <span className="row-text">
        <strong>
          {names.item(weapon.name)}{" "}
          {weapon.rivenClass === "kitgun" && `· ${kitgunSlotLabel(weapon)}`}
        </strong>
        {scenario.rules === "classic" && (
          <span className="hint">
            <span aria-hidden>{"●".repeat(stars).padEnd(MOST_STARS, "○")} </span>
            <Trans>Disposition {disposition}</Trans>
          </span>
        )}
      </span>
      {found ? (
        <Change value={found.gain} />
      ) : (
        <span className="hint">{gain === "pending" ? t`Searching…` : t`Unknown`}</span>
      )}
    </>
  );
}

export function GainPanel({ riven, findings }: { riven: Riven; findings: Findings }) {
  const { t } = useLingui();
  const { names } = useGame();
  const group = useId();
  const { trials, trial: judged, gainOn } = findings;
  const chosen = trials?.chosen;
  if (!chosen || !judged) return null;
  const { baseline, inventory } = chosen;
  const found = answered(gainOn(chosen));
  return (
    <Panel title={t`Real gain`}>
      <p className="hint">
        <Trans>The best build with this riven at rank 8, against the best without one.</Trans>{" "}
        {!ownsEverything(inventory) && <Trans>Only the mods that you own are used.</Trans>}{" "}
        {hasExtras(baseline) && (
          <Trans>Both keep the perks, arcanes and buffs of your last build of this weapon.</Trans>
        )}
      </p>
      <YardstickField build={baseline} />
      {baseline.scenario.enemies.length > 0 && (
        <SwitchField
          label={t`Judge by time to kill`}
          hint={t`Counts armour and status effects. Takes a few seconds.`}
          value={judged.baseline.scenario.goal === "kill"}
          onChange={(isTimed) => changeYardstick({ isTimed })}
        />
      )}
      <div className="riven-variants" role="radiogroup" aria-label={t`Variants`}>
        {trials.all.map((trial) => (
          <label key={trial.baseline.weapon.id} className="row">
            <input
              type="radio"
              name={group}
              checked={trial === chosen}
              onChange={() => trials.choose(trial)}
            />
            <Variant trial={trial} gain={gainOn(trial)} />
          </label>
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
          onChange={trials.setMode}
        />
      )}
      {found && <GainDetails trial={judged} riven={riven} gain={found} />}
    </Panel>
  );
}
