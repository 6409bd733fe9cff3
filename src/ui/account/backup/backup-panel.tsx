import "./backup.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Upload } from "lucide-react";
import { useState } from "react";
import type { Backup } from "#db/sync/backup.ts";
import type { PlayerData } from "#engine/sync/records.ts";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { FileButton } from "#ui/shared/files/file-button.tsx";
import { UndoImport } from "#ui/shared/undo/undo-import.tsx";
import { ExportButton } from "./export-button.tsx";
import { openBackup, readDevice } from "./files.ts";
import { ImportSheet } from "./import-sheet.tsx";
import { describeBackupProblem } from "./labels.ts";
import { OtherVersions } from "./other-versions.tsx";

export function BackupPanel() {
  const { t } = useLingui();
  const [problem, setProblem] = useState<string>();
  const [opened, setOpened] = useState<{ backup: Backup; device: PlayerData }>();
  const report = (work: Promise<string | undefined>) =>
    work.then(setProblem, () => setProblem(t`The file or the browser's storage cannot be read.`));

  async function open(files: File[]): Promise<string | undefined> {
    const backup = await openBackup(files);
    if (!backup.ok) return `${describeBackupProblem(backup.problem)} ${t`Nothing was changed.`}`;
    setOpened({ backup: backup.value, device: await readDevice() });
    return undefined;
  }

  return (
    <div id="backup">
      <Panel title={<Trans>Backup</Trans>}>
        <p className="hint">
          <Trans>
            Browsers sometimes clear a site's data. One file keeps your builds, loadouts, inventory,
            rivens, reminders, songs, schemes, abilities and settings, and takes them to another
            device.
          </Trans>
        </p>
        <div className="sheet-actions">
          <ExportButton />
          <FileButton
            icon={Upload}
            accept=".json,application/json"
            multiple
            onFiles={(files) => report(open(files))}
          >
            <Trans>Import backup</Trans>
          </FileButton>
        </div>
        {problem && <Notice onDismiss={() => setProblem(undefined)}>{problem}</Notice>}
        <UndoImport file="backup" />
        <OtherVersions />
        {opened && <ImportSheet {...opened} onClose={() => setOpened(undefined)} />}
      </Panel>
    </div>
  );
}
