/** `/riven/{source}`, where a source is a code, or several with commas between. */
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { cleanText, LINK_LIMIT } from "#engine/shared/text.ts";
import { parseCodeText } from "./code-text.ts";
import type { Riven } from "./riven.ts";
import { type CodeVersion, readRivenCode, rivenCode } from "./riven-code.ts";
import { cardLines } from "./values.ts";

export const rivenPath = (rivens: Rivens, riven: Riven) => `riven/${rivenCode(rivens, riven)}`;

export function readRivenSource(catalogue: Catalogue, source: string) {
  const codes = source.length > LINK_LIMIT ? [source] : source.replace(/\/+$/, "").split(",");
  return codes.filter(Boolean).map((code) => ({ code, result: readRivenCode(catalogue, code) }));
}

/** Today's code for one of version 1. What cannot be read stays, so that its fault is reported. */
export function fromVersion1(catalogue: Catalogue, code: string): string {
  const read = readRivenCode(catalogue, code.replace(/\/+$/, ""), 1);
  return read.ok ? rivenCode(catalogue.rivens, read.value) : code;
}

/** A code of version 1 with no curse passes for version 2, but its rolls then make less sense. */
export function mayBeVersion1(catalogue: Catalogue, code: string): boolean {
  function linesAs(version?: CodeVersion) {
    const read = readRivenCode(catalogue, code, version);
    return read.ok ? cardLines(catalogue.rivens, read.value) : [];
  }
  const [usual, old] = [linesAs(), linesAs(1)];
  return (
    parseCodeText(code)?.fields.size === 0 &&
    usual.some(({ isInRange, printed }, line) => !isInRange && printed !== old[line].printed)
  );
}

const unescaped = (text: string) =>
  text.replace(/%([2-7][0-9A-F])/gi, (escaped) => decodeURIComponent(escaped));

const AFTER_RIVEN = /(?:^|\/)riven(-v1)?\/([^/|?#]+(?:\|[\w.-]+){3,4}|[\w=,]+)/gi;

/** The codes of one link. After a comma, the chat may simply go on. */
function codesOf(catalogue: Catalogue, source: string, isVersion1: boolean): string[] {
  const [first, ...others] = source.replace(/\.+$/, "").split(",");
  if (!first) return [];
  if (isVersion1) return [fromVersion1(catalogue, first)];
  return [first, ...others.filter((code) => parseCodeText(code))];
}

/** In links on any host, alone or in lines of chat, or bare codes. Undefined where the text has neither. */
export function findRivenSource(catalogue: Catalogue, pasted: string): string | undefined {
  // A Markdown label may be a shortened copy of its target.
  const text = unescaped(cleanText(pasted)).replace(/\[[^[\]]*\](?=\([^()]*\/riven)/gi, "");
  const links = [...text.matchAll(AFTER_RIVEN)];
  const codes = links.flatMap(([, old, source]) => codesOf(catalogue, source, Boolean(old)));
  if (links.length > 0) return [...new Set(codes)].join(",") || undefined;
  // Only a code's bare text has spaces of its own.
  const bare = codesOf(catalogue, text.includes("|") ? text : text.replaceAll(" ", ","), false);
  return parseCodeText(bare[0] ?? "") && bare.join(",");
}

/** The first riven of a pasted link or code. */
export const readRivenLink = (catalogue: Catalogue, pasted: string) =>
  readRivenSource(catalogue, findRivenSource(catalogue, pasted) ?? "").at(0)?.result;
