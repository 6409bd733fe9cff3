import { Pin } from "lucide-react";
import { withConstraints } from "#engine/model/constraints.ts";
import { takesAdapter } from "#engine/model/modes.ts";
import { isPinned, withoutAdapter, withPin } from "#engine/model/pins.ts";
import { useMeasured } from "../../builder/use-measured.ts";
import { SwitchField } from "../../components/fields.tsx";
import "./setup.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { perkGains } from "#engine/weapon/gains.ts";
import { Change } from "../../components/change.tsx";
import { describeEffect } from "../../game/describe.ts";
import { useGame } from "../../game/use-game.ts";
import { CoverageTag } from "../../loadout/mod-text.tsx";
import { useEditor } from "../editor/editor.ts";

/** The first evolution is the form itself. */
const NUMERALS = ["II", "III", "IV", "V", "VI"];

function Tier({ tier }: { tier: number }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { build, edit } = useEditor();
  const { value: gains } = useMeasured((score) => perkGains(build, tier, score), [build, tier]);
  const numeral = NUMERALS[tier];
  return (
    <fieldset className="perks">
      <legend className="eyebrow">
        <Trans>Evolution {numeral}</Trans>
      </legend>
      {build.weapon.tiers[tier].perks.map(({ name, effects, incomplete, brokenInGame }, perk) => {
        const isChosen = build.perks[tier] === perk;
        const isOwn = isChosen && isPinned(build, tier);
        return (
          <button
            key={name}
            type="button"
            className="perk"
            aria-pressed={isChosen}
            onClick={() =>
              edit(
                withPin(
                  { ...build, perks: build.perks.with(tier, isOwn ? null : perk) },
                  tier,
                  true,
                ),
              )
            }
          >
            <span className="breakdown-line">
              <strong>
                {names.term(name)} {isOwn && <Pin role="img" aria-label={t`Pinned`} size={14} />}
              </strong>
              <Change value={gains[perk]} />
            </span>
            {effects.map(describeEffect).map((line) => (
              <span key={line} className="hint">
                {line}
              </span>
            ))}
            {brokenInGame ? (
              <span className="card-problem">
                <Trans>A bonus that the game lists here does not work</Trans>
              </span>
            ) : (
              incomplete && <CoverageTag coverage={effects.length > 0 ? "partly" : "notCounted"} />
            )}
          </button>
        );
      })}
    </fieldset>
  );
}

export function AdapterField() {
  const { build, edit } = useEditor();
  if (!takesAdapter(build.weapon)) return null;
  return (
    <SwitchField
      label={<Trans>I have no Incarnon adapter</Trans>}
      value={build.constraints.noAdapter}
      onChange={(isOn) =>
        edit(isOn ? withoutAdapter(build) : withConstraints(build, { noAdapter: false }))
      }
    />
  );
}

export function IncarnonFields() {
  const { build } = useEditor();
  return (
    <>
      <AdapterField />
      {!build.constraints.noAdapter &&
        [...build.weapon.tiers.keys()].map((tier) => <Tier key={tier} tier={tier} />)}
    </>
  );
}
