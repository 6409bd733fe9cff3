import { withReconnect } from "#db/reconnect.ts";
import {
  BACKUP_LIMIT_BYTES,
  type Backup,
  type BackupProblem,
  joinParts,
  readBackup,
} from "#db/sync/backup.ts";
import { readPlayerData, writeEdits } from "#db/sync/player-data.ts";
import { parseJson } from "#engine/shared/json.ts";
import { failed, type Result } from "#engine/shared/result.ts";
import { type Edits, KINDS, type PlayerData } from "#engine/sync/records.ts";
import { readText } from "#ui/shared/files/read-text.ts";
import { importWithUndo } from "#ui/shared/undo/last-imports.ts";
import { saveWithUndo } from "#ui/shared/undo/undoable.ts";

export const readDevice = () => withReconnect(readPlayerData);

export async function openBackup(files: readonly File[]): Promise<Result<Backup, BackupProblem>> {
  if (files.some(({ size }) => size > BACKUP_LIMIT_BYTES)) return failed({ kind: "tooLarge" });
  const parts: Backup[] = [];
  for (const file of files) {
    const part = readBackup(parseJson(await readText(file)));
    if (!part.ok) return part;
    parts.push(part.value);
  }
  return joinParts(parts);
}

type Plan = (data: PlayerData) => Edits;

const writing = (plan: Plan) => async () => writeEdits(plan(await readPlayerData()));

export const editWithUndo = (plan: Plan, text: string) => saveWithUndo(KINDS, writing(plan), text);

export const importBackup = (plan: Plan, text: string) =>
  importWithUndo("backup", KINDS, writing(plan), text);
