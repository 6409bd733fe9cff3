/**
 * The text of a build code, apart from what it means. Up to the `~` it is Riven Mirror's grammar.
 *
 *   code      = slot{0,count} [riven] buff* [extension]
 *   slot      = key ["@" rank]                         key: two characters; rank: one base-62 digit
 *   buff      = ("_" | "!") id ":" [power] [":" layers]  power: base 62 of ten times it; layers: decimal
 *   extension = "~" version ("~" letter value)*
 */
import { fromBase62, toBase62 } from "#engine/shared/base62.ts";

export const EMPTY_KEY = "00";
export const EXTENSION_VERSION = "1";

export interface SlotCode {
  key: string;
  /** Absent for the mod's highest. */
  rank?: number;
}

export interface BuffCode {
  id: string;
  /** Absent for the buff's default. */
  power?: number;
  layers?: number;
}

export interface BuildCode {
  slots: SlotCode[];
  /** What follows the slots, up to the buffs. */
  riven: string;
  buffs: BuffCode[];
  version: string;
  fields: Map<string, string>;
}

export function parseSlots(text: string, count: number): { slots: SlotCode[]; rest: string } {
  const slot = /([^@]{2})(?:@([0-9A-Za-z]))?/y;
  const slots: SlotCode[] = [];
  let end = 0;
  while (slots.length < count) {
    const [, key, rank] = slot.exec(text) ?? [];
    if (!key) break;
    slots.push(rank ? { key, rank: fromBase62(rank) } : { key });
    end = slot.lastIndex;
  }
  return { slots, rest: text.slice(end) };
}

export const formatSlots = (slots: readonly SlotCode[]) =>
  slots.map(({ key, rank }) => (rank === undefined ? key : `${key}@${toBase62(rank)}`)).join("");

function parseBuff(text: string): BuffCode {
  const [id, power = "", layers = ""] = text.split(":");
  return {
    id,
    ...(power && { power: fromBase62(power) / 10 }),
    ...(/^\d+$/.test(layers) && { layers: Number(layers) }),
  };
}

const formatBuff = ({ id, power, layers }: BuffCode) =>
  `_${id}:${power === undefined ? "" : toBase62(Math.round(power * 10))}${layers === undefined ? "" : `:${layers}`}`;

export function parseCode(text: string, slotCount: number): BuildCode {
  const [old, version = EXTENSION_VERSION, ...fields] = text.split("~");
  const [head, ...buffs] = old.split(/[_!]/);
  const { slots, rest } = parseSlots(head, slotCount);
  return {
    slots,
    riven: rest,
    buffs: buffs.filter(Boolean).map(parseBuff),
    version,
    fields: new Map(fields.filter(Boolean).map((field) => [field[0], field.slice(1)])),
  };
}

export function formatCode({ slots, riven, buffs, version, fields }: BuildCode): string {
  const extension = [version, ...[...fields].map(([letter, value]) => letter + value)];
  return (
    formatSlots(slots) +
    riven +
    buffs.map(formatBuff).join("") +
    (fields.size > 0 ? `~${extension.join("~")}` : "")
  );
}
