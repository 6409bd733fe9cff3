import { soleEnemy } from "#engine/model/enemies/fight.ts";
import { RowText } from "#ui/shared/components/rows.tsx";
import "./target.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { ChevronDown, Crosshair } from "lucide-react";
import { useState } from "react";
import {
  enemyTarget,
  modelTarget,
  RULE_SETS,
  TARGET_PRESETS,
} from "#engine/combat/rules/rule-sets.ts";
import { USUAL_ENCOUNTER } from "#engine/model/enemies/target.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { useEditor } from "../builds/weapon-editor.ts";
import { useGame } from "../data/use-game.ts";
import { describeEnemy, describeFaction } from "../labels/describe-fight.ts";
import { PRESET_LABELS } from "../labels/enemies.ts";
import { TargetFacts } from "./target-facts.tsx";
import { CustomEnemyFields, EncounterFields } from "./target-fields.tsx";
import { TargetPicker } from "./target-picker.tsx";

/** The one enemy of a boss or custom fight. */
export function TargetPanel() {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { build, editScenario } = useEditor();
  const [isPicking, setPicking] = useState(false);
  const target = soleEnemy(build.scenario);
  const rules = RULE_SETS[build.scenario.rules];

  function aimAt(id: string, isCustom = false): void {
    const { bestiary } = catalogue;
    const encounter = target ?? USUAL_ENCOUNTER;
    const listed = isCustom ? undefined : enemyTarget(bestiary, rules, id, encounter);
    const chosen = listed ?? modelTarget(bestiary, rules, id, encounter);
    if (chosen) editScenario({ enemies: [chosen] });
    setPicking(false);
  }

  return (
    <section className="stack" aria-label={t`Target`}>
      {target ? (
        <>
          <button type="button" className="row target-name" onClick={() => setPicking(true)}>
            <Crosshair aria-hidden />
            <RowText title={describeEnemy(target.enemy, target.isCustom, names)}>
              {target.isCustom ? t`Custom enemy` : describeFaction(target.faction.id)}
            </RowText>
            <ChevronDown aria-hidden />
          </button>
          <TargetFacts rules={rules.id} target={target} />
          <EncounterFields rules={rules} target={target} />
          {target.isCustom && <CustomEnemyFields rules={rules} target={target} />}
        </>
      ) : (
        <>
          <p className="hint">
            <Trans>Choose an enemy to see how long this build takes to kill it.</Trans>
          </p>
          <div className="cluster">
            <Button icon={Crosshair} look="primary" onClick={() => setPicking(true)}>
              <Trans>Choose a target</Trans>
            </Button>
            {Object.entries(TARGET_PRESETS).map(([kind, id]) => (
              <Button key={kind} onClick={() => aimAt(id)}>
                {t(PRESET_LABELS[kind as keyof typeof TARGET_PRESETS])}
              </Button>
            ))}
          </div>
        </>
      )}
      {isPicking && (
        <TargetPicker
          rules={rules}
          onPick={({ id }, isCustom) => aimAt(id, isCustom)}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
