import { Trans, useLingui } from "@lingui/react/macro";
import { PRESETS } from "#engine/effects/conditions.ts";
import type { UsedControl } from "#engine/effects/effects.ts";
import { usedControls, usedCounters } from "#engine/weapon/controls.ts";
import { sniperComboHits } from "#engine/weapon/counters.ts";
import { Segmented, SliderField, SwitchField } from "../../components/fields.tsx";
import { CONDITION_LABELS } from "../../game/condition-labels.ts";
import { useGame } from "../../game/use-game.ts";
import { useEditor } from "../editor/editor.ts";
import { PRESET_LABELS } from "../labels.ts";

export function Conditions() {
  const { t } = useLingui();
  const { names } = useGame();
  const { build, editScenario } = useEditor();
  const { preset, levels } = build.scenario;
  const setLevel = (key: string, level: number) =>
    editScenario({ levels: { ...levels, [key]: level } }, key);

  function stacksText({ condition, level, maxStacks }: UsedControl): string {
    const hits = sniperComboHits(build.weapon.sniperComboHits, level);
    return condition === "sniperCombo" ? t`${hits} hits` : `${level} / ${maxStacks}`;
  }

  return (
    <div className="figure-group">
      <h3 className="eyebrow">
        <Trans>Conditions</Trans>
      </h3>
      <Segmented
        label={t`Conditions`}
        choices={PRESETS.map((value) => ({ value, label: t(PRESET_LABELS[value]) }))}
        value={Object.keys(levels).length > 0 ? undefined : preset}
        onChange={(next) => editScenario({ preset: next, levels: {} })}
      />
      <p className="hint">
        <Trans>
          Typical counts what ordinary fighting keeps up, such as kills, aiming and reloads.
          Auto-fill assumes the same.
        </Trans>
      </p>
      <div className="field-columns">
        {usedCounters(build).map(({ counter, level, min, max }) => (
          <SliderField
            key={counter}
            label={counter === "combo" ? t`Combo multiplier` : t`Status types on the target`}
            value={level}
            min={min}
            max={max}
            text={counter === "combo" ? `${level}×` : String(level)}
            onChange={(next) => setLevel(counter, next)}
          />
        ))}
        {usedControls(build).map((control) => {
          const { key, condition, level, maxStacks, sources } = control;
          const text = {
            label: t(CONDITION_LABELS[condition]),
            hint: sources.map(names.source).join(" · "),
          };
          return maxStacks === 1 ? (
            <SwitchField
              key={key}
              {...text}
              value={level > 0}
              onChange={(isOn) => setLevel(key, Number(isOn))}
            />
          ) : (
            <SliderField
              key={key}
              {...text}
              value={level}
              max={maxStacks}
              text={stacksText(control)}
              onChange={(next) => setLevel(key, next)}
            />
          );
        })}
      </div>
    </div>
  );
}
