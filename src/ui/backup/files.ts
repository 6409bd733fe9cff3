import { t } from "@lingui/core/macro";
import {
  BACKUP_LIMIT_BYTES,
  type Backup,
  type BackupProblem,
  readBackup,
  writeBackup,
} from "#db/backup.ts";
import { editPlayerData } from "#db/edit-player-data.ts";
import { withLocalSettings } from "#db/local-mirror.ts";
import { readPlayerData } from "#db/player-data.ts";
import { parseJson } from "#engine/json.ts";
import { failed, type Result } from "#engine/result.ts";
import type { Edits, PlayerData } from "#engine/sync/records.ts";
import { showToast } from "../components/toasts.tsx";
import { download } from "../storage/download.ts";
import { readText } from "../storage/read-text.ts";
import { save } from "../storage/saving.ts";

export const readDevice = () => withLocalSettings(readPlayerData);

/** Resolves to what the player should know about the file, if anything. */
export async function exportBackup(): Promise<string | undefined> {
  const now = new Date();
  const { text, leftOut } = writeBackup(await readDevice(), now.getTime());
  const file = new Blob([text], { type: "application/json" });
  // Swedish writes the device's date as ISO 8601 does.
  download(`voidsmith-backup-${now.toLocaleDateString("sv")}.json`, file);
  const megabytes = BACKUP_LIMIT_BYTES / 1e6;
  if (file.size > BACKUP_LIMIT_BYTES)
    return t`This backup is over ${megabytes} MB, too large to import. Delete some songs and export again.`;
  return leftOut > 0 ? t`Damaged records left out of the backup: ${leftOut}.` : undefined;
}

export const openBackup = async (file: File): Promise<Result<Backup, BackupProblem>> =>
  file.size > BACKUP_LIMIT_BYTES
    ? failed({ kind: "tooLarge" })
    : readBackup(parseJson(await readText(file)));

/** The offer to undo an edit of many records stays until it is dismissed. */
export const editWithUndo = (plan: (data: PlayerData) => Edits, text: string) =>
  save(async () => {
    const undo = await editPlayerData(plan);
    showToast({
      text,
      action: { label: t`Undo`, run: () => save(() => editPlayerData(() => undo)) },
      lasting: undo.size > 2,
    });
  });
