import { Trans, useLingui } from "@lingui/react/macro";
import { earnedControls, usedControls, usedCounters } from "#engine/combat/figures/controls.ts";
import type { UsedControl } from "#engine/model/effects/effects.ts";
import { type Counter, sniperComboHits } from "#engine/model/items/counters.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { SliderField } from "#ui/shared/components/fields.tsx";
import { ConditionFields } from "../../buffs/condition-fields.tsx";

export function Conditions() {
  const { t } = useLingui();
  const { build, editScenario } = useEditor();
  const { levels } = build.scenario;
  const hasFight = build.scenario.enemies.length > 0;
  const earned = earnedControls(build);

  function noteOn({ key }: UsedControl): string | undefined {
    if (key in levels) return t`Set by you, for the fight too`;
    return earned.has(key) ? t`Earned in the fight` : undefined;
  }

  function noteOnCounter(counter: Counter): string {
    if (counter === "statusTypes") return t`For the damage figures.`;
    return counter in levels ? t`Set by you, for the fight too` : t`Earned in the fight`;
  }

  function stacksText({ condition, level }: UsedControl): string | undefined {
    const hits = sniperComboHits(build.weapon.sniperComboHits, level);
    return condition === "sniperCombo" ? t`${hits} hits` : undefined;
  }

  return (
    <div className="figure-group">
      <h3 className="eyebrow">
        <Trans>Conditions</Trans>
      </h3>
      <ConditionFields
        assumptions={build.scenario}
        controls={usedControls(build)}
        onChange={editScenario}
        noteOn={hasFight ? noteOn : undefined}
        describeLevel={stacksText}
        hint={
          hasFight
            ? t`The preset is for the damage figures. The time per kill earns its stacks from shots, hits, kills and reloads, and takes only the rest from the preset. What you set by hand holds in both, until you choose a preset.`
            : t`Typical counts what ordinary fighting keeps up, such as kills, aiming and reloads. Auto-fill assumes the same.`
        }
      >
        {usedCounters(build).map(({ counter, level, min, max }) => (
          <SliderField
            key={counter}
            label={counter === "combo" ? t`Combo multiplier` : t`Status types on the target`}
            hint={hasFight && noteOnCounter(counter)}
            value={level}
            min={min}
            max={max}
            text={counter === "combo" ? `${level}×` : String(level)}
            onChange={(next) => editScenario({ levels: { ...levels, [counter]: next } }, counter)}
          />
        ))}
      </ConditionFields>
    </div>
  );
}
