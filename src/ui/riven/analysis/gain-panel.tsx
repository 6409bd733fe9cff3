import "./gain.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { useId } from "react";
import { hasExtras } from "#engine/riven/baseline.ts";
import { starsOf } from "#engine/riven/families.ts";
import type { RivenGain, Trial } from "#engine/riven/gain.ts";
import type { Riven } from "#engine/riven/riven.ts";
import { Change } from "../../components/change.tsx";
import { SelectField } from "../../components/fields.tsx";
import { Panel } from "../../components/surfaces.tsx";
import { describeMode } from "../../game/describe.ts";
import { useGame } from "../../game/use-game.ts";
import { YardstickField } from "../yardstick-field.tsx";
import { GainDetails } from "./gain-details.tsx";
import { type Answer, answered } from "./use-answers.ts";
import type { Trials } from "./use-trials.ts";

const MOST_STARS = 5;

interface GainPanelProps {
  trials: Trials;
  chosen: Trial;
  riven: Riven;
  gainOn(trial: Trial): Answer<RivenGain>;
}

function Variant({ trial, gain }: { trial: Trial; gain: Answer<RivenGain> }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { weapon, scenario } = trial.baseline;
  const { disposition } = trial;
  const stars = starsOf(disposition);
  const found = answered(gain);
  const slot = weapon.tags.includes("PRIMARY") ? t`Primary` : t`Secondary`;
  return (
    <>
      <span className="row-text">
        <strong>
          {names.item(weapon.name)} {weapon.rivenClass === "kitgun" && `· ${slot}`}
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

export function GainPanel({ trials, chosen, riven, gainOn }: GainPanelProps) {
  const { t } = useLingui();
  const { names } = useGame();
  const group = useId();
  const { baseline } = chosen;
  const found = answered(gainOn(chosen));
  return (
    <Panel title={t`Real gain`}>
      <p className="hint">
        <Trans>The best build with this riven at rank 8, against the best without one.</Trans>{" "}
        {hasExtras(baseline) && (
          <Trans>Both keep the perks, arcanes and buffs of your last build of this weapon.</Trans>
        )}
      </p>
      <YardstickField build={baseline} />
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
      {found && <GainDetails trial={chosen} riven={riven} gain={found} />}
    </Panel>
  );
}
