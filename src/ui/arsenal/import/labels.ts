import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import type { ArsenalPlan } from "#db/import/plan.ts";
import type { ImportWords } from "#db/import/planning.ts";
import type { LeftOut } from "#engine/import/arsenal.ts";
import { INVENTORY_MEGABYTES } from "#engine/import/open-file.ts";
import { describeFileSize } from "#ui/shared/files/problems.ts";
import type { ImportProblem } from "./read-file.ts";

export function describeProblem(problem: ImportProblem): string {
  switch (problem) {
    case "empty":
    case "tooLarge":
      return describeFileSize(problem, INVENTORY_MEGABYTES);
    case "encrypted":
      return t`This file is encrypted, as AlecaFrame's lastData.dat is. Voidsmith does not open it: choose the plain inventory.json instead.`;
    case "cut":
      return t`This file is cut short: it ends in the middle of the data. Copy it again, or make a new one.`;
    case "damaged":
      return t`This file is damaged: it is not valid JSON. Copy it again, or make a new one.`;
    case "backup":
      return t`This is a Voidsmith backup, not the game's inventory. Import it under Settings, Backup.`;
    case "otherFile":
      return t`This is not a Warframe inventory: it lists no mods and no gear. The file is usually called inventory.json.`;
    case "unreadable":
      return t`The browser could not read this file. Choose it again.`;
    case "noTables":
      return t`The table of the game's items is not on this device yet, and the download did not work. Check your connection, then choose the file again.`;
  }
}

export const TALLY_LABELS: Record<keyof ArsenalPlan["tallies"], MessageDescriptor> = {
  mods: msg`Mods and arcanes`,
  items: msg`Weapons, frames and companions`,
  configs: msg`Builds in your configs`,
  savedBuilds: msg`Saved builds`,
  loadouts: msg`Loadouts`,
  rivens: msg`Rivens`,
};

/** In the order in which they are listed. */
export const LEFT_OUT_LABELS: Record<LeftOut["kind"], MessageDescriptor> = {
  item: msg`Gear that Voidsmith does not know`,
  mod: msg`Mods that Voidsmith does not know`,
  riven: msg`Rivens with an unknown weapon or stat`,
  ability: msg`Unknown Helminth abilities`,
  shard: msg`Unknown Archon Shards`,
  slot: msg`Mods that have no slot here`,
  otherMod: msg`Flawed, Conclave, Railjack and other mods that no build here uses`,
};

export const importWords = (): ImportWords => ({
  config: (config) => t`Config ${config}`,
  onCopy: (name, number) => t`${name}, copy ${number}`,
  displaced: (name) => t`${name}, before the import`,
  loadout: t`Loadout`,
});
