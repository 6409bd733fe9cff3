/** Validates records that come from a file or another device. */

import * as v from "valibot";
import { abilityOverrideSchema } from "#engine/model/abilities/schema.ts";
import { INVENTORY_PRESETS } from "#engine/model/arsenal/inventory.ts";
import { BONUS_ELEMENTS } from "#engine/model/builds/weapon-build.ts";
import { POLARITIES } from "#engine/model/catalogue/types.ts";
import { FITTINGS } from "#engine/model/slots/fittings.ts";
import { MAX_FORMA } from "#engine/model/slots/forma.ts";
import { whole } from "#engine/shared/schemas.ts";
import { type Kind, keyOf, splitKey } from "#engine/sync/records.ts";
import { StoredSchemeSchema } from "#engine/tools/colour/stored.ts";
import { StoredSongSchema } from "#engine/tools/music/stored-song.ts";
import { StoredReminderSchema } from "#engine/world/reminders/schemas.ts";
import { StoredTaskSchema, TickSchema } from "../player/checklist.ts";
import { StoredLoadoutSchema } from "../player/loadouts.ts";
import { KeptRivenSchema, SeenRivenSchema } from "../player/rivens.ts";
import { StoredRunSchema } from "../player/simulator.ts";
import { keyOfRecord } from "./player-data.ts";

const id = v.string();
const updatedAt = v.pipe(v.number(), v.finite());
/** The address is not decoded, so a build is kept even if its items leave the catalogue. */
const build = { weaponId: id, address: v.string(), updatedAt, imported: v.optional(v.string()) };

/** A table that is listed here, and in `KINDS`, is backed up and synced. */
const SCHEMAS: Record<Kind, v.GenericSchema> = {
  savedBuilds: v.object({ ...build, id, name: v.string() }),
  lastBuilds: v.object(build),
  polarities: v.object({
    weaponId: id,
    slots: v.array(v.nullable(v.picklist(POLARITIES))),
    forma: whole(MAX_FORMA),
    lacks: v.optional(v.array(v.picklist(FITTINGS))),
  }),
  inventory: v.union([
    v.strictObject({ id, preset: v.picklist(INVENTORY_PRESETS) }),
    v.strictObject({ id, rank: v.nullable(whole(100)) }),
  ]),
  items: v.object({
    id,
    isOwned: v.boolean(),
    hasIncarnon: v.optional(v.boolean()),
    bonusElement: v.optional(
      v.object({ type: v.picklist(BONUS_ELEMENTS), value: v.pipe(v.number(), v.finite()) }),
    ),
    gameConfigs: v.optional(v.array(v.string())),
  }),
  loadouts: StoredLoadoutSchema,
  rivens: KeptRivenSchema,
  rivenHistory: SeenRivenSchema,
  simulator: StoredRunSchema,
  reminders: StoredReminderSchema,
  ticks: TickSchema,
  tasks: StoredTaskSchema,
  songs: StoredSongSchema,
  schemes: StoredSchemeSchema,
  abilityOverrides: abilityOverrideSchema,
  // The values of these two are checked where they are read.
  settings: v.object({ id, value: v.unknown() }),
  preferences: v.object({ id, value: v.optional(v.unknown()), updatedAt }),
  otherVersions: v.pipe(
    v.object({ id, key: v.string(), text: v.string() }),
    v.check(({ key, text }) => isReadable(key, text)),
  ),
};

/** The path of the first field that is wrong, empty for the record as a whole. */
export function faultOf(kind: Kind, record: unknown): string | undefined {
  const { issues } = v.safeParse(SCHEMAS[kind], record, { abortEarly: true });
  return issues && (v.getDotPath(issues[0]) ?? "");
}

/** False for what is damaged, and for a kind or a format of a later version. */
export function isReadable(key: string, text: string | null): boolean {
  try {
    const [kind, recordId] = splitKey(key);
    if (!Object.hasOwn(SCHEMAS, kind) || typeof recordId !== "string") return false;
    if (text === null) return keyOf(kind, recordId) === key;
    const record = JSON.parse(text);
    return faultOf(kind, record) === undefined && keyOfRecord(kind, record) === key;
  } catch {
    return false;
  }
}
