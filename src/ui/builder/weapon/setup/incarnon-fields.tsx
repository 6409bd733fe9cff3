import { Link } from "@tanstack/react-router";
import { Pin } from "lucide-react";
import { writeHasIncarnon } from "#db/player/items.ts";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { isPinned, withoutAdapter, withPin } from "#engine/model/builds/pins.ts";
import { takesAdapter } from "#engine/model/items/modes.ts";
import { useMeasured } from "#ui/game/builds/use-measured.ts";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { save } from "#ui/shared/storage/saving.ts";
import "./setup.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { perkGains } from "#engine/combat/measure/gains.ts";
import { CoverageTag } from "#ui/game/builds/mod-text.tsx";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeEffect } from "#ui/game/labels/describe-effects.ts";
import { Change } from "#ui/shared/components/change.tsx";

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
  function say(hasNone: boolean): void {
    edit(hasNone ? withoutAdapter(build) : withConstraints(build, { noAdapter: false }));
    // The ranking, the Circuit and What next ask the arsenal, if the weapon is in it.
    void save(() => writeHasIncarnon(build.weapon.id, !hasNone), true);
  }
  return (
    <SwitchField
      label={<Trans>I have no Incarnon adapter</Trans>}
      value={build.constraints.noAdapter}
      onChange={say}
    />
  );
}

export function IncarnonFields() {
  const { build } = useEditor();
  return (
    <>
      <AdapterField />
      {build.constraints.noAdapter && (
        <Link className="button" to="/info/$" params={{ _splat: build.weapon.id }}>
          <Trans>When is it in the Circuit?</Trans>
        </Link>
      )}
      {!build.constraints.noAdapter &&
        [...build.weapon.tiers.keys()].map((tier) => <Tier key={tier} tier={tier} />)}
    </>
  );
}
