import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import type { Backup } from "#db/sync/backup.ts";
import { type ImportMode, planImport, type Tally } from "#engine/sync/import.ts";
import type { PlayerData } from "#engine/sync/records.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { TableHead } from "#ui/shared/components/table.tsx";
import { ImportModeField } from "#ui/shared/files/import-mode-field.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { useAccount } from "../sync/use-account.ts";
import { importBackup } from "./files.ts";
import { KIND_LABELS } from "./labels.ts";

function Tallies({ tallies, mode }: { tallies: Tally[]; mode: ImportMode }) {
  const { t } = useLingui();
  const columns = [
    ["added", t`Added`],
    ["different", mode === "merge" ? t`Both kept` : t`Replaced`],
    ["removed", t`Removed`],
  ] as const;
  return (
    <table className="table import-tallies">
      <TableHead columns={[t`What will change`, ...columns.map(([, label]) => label)]} />
      <tbody>
        {tallies.map((tally) => (
          <tr key={tally.kind}>
            <th scope="row">{t(KIND_LABELS[tally.kind])}</th>
            {columns.map(([column]) => (
              <td key={column} className={tally[column] > 0 ? column : "muted"}>
                {tally[column] > 0 ? formatNumber(tally[column]) : "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ImportSheetProps {
  backup: Backup;
  device: PlayerData;
  onClose(): void;
}

export function ImportSheet({ backup, device, onClose }: ImportSheetProps) {
  const { t } = useLingui();
  const account = useAccount();
  const [mode, setMode] = useState<ImportMode>("merge");
  const [isBusy, setBusy] = useState(false);
  const { tallies } = useMemo(() => planImport(device, backup.data, mode), [device, backup, mode]);
  const parts = backup.part?.of;
  const date =
    backup.createdAt &&
    new Date(backup.createdAt).toLocaleString(document.documentElement.lang, {
      dateStyle: "long",
      timeStyle: "short",
    });

  async function run(): Promise<void> {
    setBusy(true);
    // Planned again, since another tab may have written meanwhile.
    const plan = (data: PlayerData) => planImport(data, backup.data, mode).edits;
    if (await importBackup(plan, t`Backup imported.`)) onClose();
    else setBusy(false);
  }

  return (
    <Sheet title={t`Import backup`} onClose={onClose}>
      {date && <p className="muted">{t`Made on ${date}`}</p>}
      {parts ? (
        <Notice>
          {t`This backup has ${parts} parts, and some are missing. Merge each in turn, or choose them all together.`}
        </Notice>
      ) : (
        <ImportModeField value={mode} onChange={setMode} />
      )}
      <p className="hint">
        {mode === "merge"
          ? t`Adds what this device lacks. Where the two differ, yours stays and the file's is kept beside it.`
          : t`Makes this device exactly as the file has it.`}
      </p>
      {tallies.length > 0 ? (
        <Tallies tallies={tallies} mode={mode} />
      ) : (
        <p>
          <Trans>This device already has everything in the file.</Trans>
        </p>
      )}
      {mode === "replace" && account?.user && (
        <Notice>
          <Trans>You are logged in, so your other devices will change too.</Trans>
        </Notice>
      )}
      <Button look="primary" disabled={isBusy || tallies.length === 0} onClick={run}>
        {mode === "merge" ? t`Merge into my data` : t`Replace my data`}
      </Button>
    </Sheet>
  );
}
