import { t } from "@lingui/core/macro";
import {
  BACKUP_LIMIT_BYTES,
  type Backup,
  type BackupProblem,
  readBackup,
  writeBackup,
} from "#db/backup.ts";
import { readPlayerData, writeEdits } from "#db/player-data.ts";
import { withReconnect } from "#db/reconnect.ts";
import { parseJson } from "#engine/json.ts";
import { failed, type Result } from "#engine/result.ts";
import { type Edits, KINDS, type PlayerData } from "#engine/sync/records.ts";
import { download } from "../storage/download.ts";
import { readText } from "../storage/read-text.ts";
import { saveWithUndo } from "../storage/undoable.ts";

export const readDevice = () => withReconnect(readPlayerData);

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

export const editWithUndo = (plan: (data: PlayerData) => Edits, text: string) =>
  saveWithUndo(KINDS, async () => writeEdits(plan(await readPlayerData())), text);
