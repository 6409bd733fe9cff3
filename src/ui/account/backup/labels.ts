import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { BACKUP_LIMIT_BYTES, type BackupProblem } from "#db/sync/backup.ts";
import type { Kind } from "#engine/sync/records.ts";

export const KIND_LABELS: Record<Kind, MessageDescriptor> = {
  savedBuilds: msg`Saved builds`,
  lastBuilds: msg`Builds in your configs`,
  polarities: msg`Polarities`,
  inventory: msg`Mod inventory`,
  items: msg`Weapons, frames and companions I own`,
  loadouts: msg`Loadouts`,
  rivens: msg`Riven collection`,
  rivenHistory: msg`Riven history`,
  simulator: msg`Riven Simulator`,
  reminders: msg`Reminders`,
  ticks: msg`Ticks of This week`,
  tasks: msg`My tasks`,
  songs: msg`Songs`,
  schemes: msg`Colour schemes`,
  abilityOverrides: msg`Edited abilities`,
  settings: msg`Settings`,
  preferences: msg`Tool options`,
  otherVersions: msg`Other versions`,
};

export function describeBackupProblem(problem: BackupProblem): string {
  const megabytes = BACKUP_LIMIT_BYTES / 1e6;
  switch (problem.kind) {
    case "tooLarge":
      return t`A backup can have at most ${megabytes} MB.`;
    case "mixed":
      return t`These files are not parts of one backup. Import them one at a time.`;
    case "notJson":
      return t`The file is cut short, or is not JSON.`;
    case "notBackup":
      return t`The file is not a Voidsmith backup.`;
    case "newer":
      return t`The backup is from a newer Voidsmith. Update the app first.`;
    case "damaged": {
      const { path } = problem;
      return t`The backup is damaged at ${path}.`;
    }
  }
}
