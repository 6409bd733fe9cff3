import type { ActiveBuff } from "#engine/model/builds/buffs.ts";
import type { Build } from "#engine/model/builds/build.ts";
import type { Host } from "#engine/model/catalogue/types.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";
import {
  type BuffCode,
  type BuildCode,
  EMPTY_KEY,
  EXTENSION_VERSION,
  formatSlots,
  type SlotCode,
} from "./build-code.ts";
import type { Fields } from "./fields.ts";

/** The slots that Riven Mirror's grammar has no place for. They go in the field `x`. */
export const slotsAfter = ({ slots }: Host, positions: readonly number[]) =>
  [...slots.keys()].filter((slot) => !positions.includes(slot));

function slotCode(item: Equipped | null | undefined): SlotCode {
  if (!item) return { key: EMPTY_KEY };
  return item.rank === item.mod.maxRank
    ? { key: item.mod.key }
    : { key: item.mod.key, rank: item.rank };
}

/** Defaults are written out, so that the link keeps its meaning if a default changes. */
const buffCode = ({ buff, power, layers }: ActiveBuff): BuffCode => ({
  id: buff.id,
  ...(buff.power && { power }),
  ...(buff.layers && { layers }),
});

/** The slots and the buffs. `positions` is the host's slot for each of the code's first slots. */
export function writeSlots(
  { slots, buffs }: Build,
  host: Host,
  positions: readonly number[],
): BuildCode {
  const later = slotsAfter(host, positions).map((slot) => slots[slot]);
  const used = later.slice(0, later.findLastIndex(Boolean) + 1);
  return {
    slots: positions.map((slot) => slotCode(slots[slot])),
    riven: "",
    buffs: buffs.map(buffCode),
    version: EXTENSION_VERSION,
    fields: new Map(used.length > 0 ? [["x", formatSlots(used.map(slotCode))]] : []),
  };
}

/** Adds the fields in which the build differs from a new one. */
export function writeFields<Own extends Build>(
  code: BuildCode,
  fields: Fields<Own>,
  build: Own,
  plain: Own,
): void {
  for (const [letter, { write }] of Object.entries(fields)) {
    if (write(build) !== write(plain)) code.fields.set(letter, write(build));
  }
}
