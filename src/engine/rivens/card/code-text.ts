/**
 * The grammar of a riven code. Everything before the extension is Riven Mirror's format.
 *
 *   text      = weapon "|" id{2,3} "|" mastery rerolls "|" stat ("." stat)* ["|" extension]
 *   stat      = id number                        id, mastery: one character; numbers: base 62
 *   extension = version ("." letter value)*
 *
 * The code is its base64. With no `>`, `?` or `~` in the text, that has no `+` or `/` either.
 */
import { Base64 } from "js-base64";
import { fromBase62, toBase62 } from "#engine/shared/base62.ts";

export const EXTENSION_VERSION = "1";

export interface CodeText {
  weapon: string;
  /** The buffs in the order of the card's name. A stat beyond their number is the curse. */
  nameIds: string[];
  mastery: number;
  rerolls: number;
  stats: { id: string; number: number }[];
  version: string;
  fields: Map<string, string>;
}

const GRAMMAR =
  /^([ -=@-{}]+)\|(\w{2,3})\|(\w)(\w{0,4})\|(\w-?\w{0,4}(?:\.\w-?\w{0,4}){1,3})(?:\|(\w+(?:\.[\w-]+)*))?$/;

function decodeBase64(code: string): string {
  try {
    return Base64.isValid(code) ? Base64.decode(code) : "";
  } catch {
    // The alphabet is right but the length is not: the link was cut short.
    return "";
  }
}

/** Takes the base64, with or without its padding, or the bare text. */
export function parseCodeText(code: string): CodeText | undefined {
  const text = code.includes("|") ? code : decodeBase64(code.replace(/=+$/, ""));
  const [, weapon, nameIds, mastery, rerolls, stats, extension] = GRAMMAR.exec(text) ?? [];
  if (!stats) return undefined;
  const [version, ...fields] = (extension ?? EXTENSION_VERSION).split(".");
  return {
    weapon,
    nameIds: [...nameIds],
    mastery: fromBase62(mastery),
    rerolls: fromBase62(rerolls),
    stats: stats.split(".").map((stat) => ({ id: stat[0], number: fromBase62(stat.slice(1)) })),
    version,
    fields: new Map(fields.map((field) => [field[0], field.slice(1)])),
  };
}

export function formatCodeText(text: CodeText): string {
  const { weapon, nameIds, mastery, rerolls, stats, version, fields } = text;
  const extension = [version, ...[...fields].map(([letter, value]) => letter + value)];
  const parts = [
    weapon,
    nameIds.join(""),
    toBase62(mastery) + toBase62(rerolls),
    stats.map(({ id, number }) => id + toBase62(number)).join("."),
    ...(fields.size > 0 ? [extension.join(".")] : []),
  ];
  return Base64.encode(parts.join("|"));
}
