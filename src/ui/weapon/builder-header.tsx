import { useLingui } from "@lingui/react/macro";
import type { FireMode } from "#engine/catalogue/types.ts";
import { withMode } from "#engine/weapon/build.ts";
import { BuildHeader } from "../builds/build-header.tsx";
import { Select } from "../components/fields.tsx";
import { showToast } from "../components/toasts.tsx";
import { describeMode } from "../game/describe.ts";
import { useGame } from "../game/use-game.ts";
import { useEditor } from "./editor/editor.ts";
import { buildAt } from "./editor/open-build.ts";
import { triggerLabel } from "./labels.ts";
import { BaseStatsSheet } from "./setup/base-stats-sheet.tsx";

export function BuilderHeader() {
  const { t } = useLingui();
  const { names } = useGame();
  const { build, edit } = useEditor();
  const { weapon, mode } = build;
  const { masteryRank } = weapon;
  const facts = [
    names.term(weapon.className),
    t(triggerLabel(weapon, mode)),
    ...(masteryRank > 0 ? [t`MR ${masteryRank}`] : []),
  ];

  function switchMode(next: FireMode): void {
    edit(withMode(build, next));
    if (Object.keys(build.overrides).length > 0)
      showToast({ text: t`Your base stats were for the other mode. Undo brings them back.` });
  }

  return (
    <BuildHeader
      build={build}
      edit={edit}
      buildAt={buildAt}
      facts={facts}
      renderBaseStats={(onClose) => <BaseStatsSheet build={build} edit={edit} onClose={onClose} />}
    >
      {weapon.modes.length > 1 && (
        <Select
          aria-label={t`Fire mode`}
          choices={weapon.modes.map((value) => ({ value, label: describeMode(value, names) }))}
          value={mode}
          onChange={switchMode}
        />
      )}
    </BuildHeader>
  );
}
