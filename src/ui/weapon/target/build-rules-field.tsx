import { useLingui } from "@lingui/react/macro";
import type { RuleSetId } from "#engine/enemy/target.ts";
import { withRules } from "#engine/fight/opponent.ts";
import { soleEnemy } from "#engine/model/fight.ts";
import { showToast } from "../../components/toasts.tsx";
import { useGame } from "../../game/use-game.ts";
import { RulesField } from "../../settings/rules-field.tsx";
import { changeSettings } from "../../settings/settings.ts";
import { useEditor } from "../editor/editor.ts";

export function BuildRulesField() {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const { build, edit } = useEditor();

  function switchRules(rules: RuleSetId): void {
    const next = withRules(catalogue, build, rules);
    edit(next);
    changeSettings({ rules });
    if (soleEnemy(build.scenario)?.enemy.id !== soleEnemy(next.scenario)?.enemy.id)
      showToast({ text: t`These rules have no such enemy, so another stands in.` });
  }

  return <RulesField value={build.scenario.rules} onChange={switchRules} />;
}
