import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import { IMPORTED_KINDS, importArsenal, planArsenal, readDevice } from "#db/import/plan.ts";
import type { GameArsenal } from "#engine/import/arsenal.ts";
import type { ImportMode } from "#engine/sync/import.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { ImportModeField } from "#ui/shared/files/import-mode-field.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { importWithUndo } from "#ui/shared/undo/last-imports.ts";
import { Changes } from "./changes.tsx";
import { importWords } from "./labels.ts";

interface PreviewProps {
  arsenal: GameArsenal;
  onImported(): void;
}

export function Preview({ arsenal, onImported }: PreviewProps) {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const [mode, setMode] = useState<ImportMode>("merge");
  const [isBusy, setBusy] = useState(false);
  const device = useStored(readDevice);
  const planning = useMemo(
    () => ({ arsenal, mode, catalogue, words: importWords() }),
    [arsenal, mode, catalogue],
  );
  const plan = useMemo(
    () => (typeof device === "object" ? planArsenal({ ...planning, now: 0 }, device) : undefined),
    [planning, device],
  );

  async function run(): Promise<void> {
    setBusy(true);
    const isSaved = await importWithUndo(
      "inventory",
      IMPORTED_KINDS,
      () => importArsenal({ ...planning, now: Date.now() }),
      t`Inventory imported.`,
    );
    if (isSaved) onImported();
    else setBusy(false);
  }

  return (
    <Panel title={t`What will change`}>
      {!arsenal.isProfile && <ImportModeField value={mode} onChange={setMode} />}
      <p className="hint">
        {mode === "merge"
          ? t`Adds and updates. No build that you made here is lost.`
          : t`Makes your mods, gear, configs, loadouts and rivens exactly as the file has them. Builds that you saved by name stay.`}
      </p>
      {device === "unavailable" && (
        <Notice>
          <Trans>The browser's storage is unavailable, so nothing can be imported.</Trans>
        </Notice>
      )}
      {plan && <Changes plan={plan} mode={mode} />}
      <Button
        look="primary"
        className="inventory-confirm"
        aria-busy={isBusy}
        disabled={isBusy || !plan?.changesAnything}
        onClick={run}
      >
        {mode === "merge" ? t`Merge into my arsenal` : t`Replace my arsenal`}
      </Button>
    </Panel>
  );
}
