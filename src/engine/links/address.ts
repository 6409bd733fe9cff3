import { cleanText } from "#engine/shared/text.ts";

export const UNIT_ROUTES = ["warframe", "companion"] as const;
export type UnitRoute = (typeof UNIT_ROUTES)[number];

/** The parts of `/{route}/{id}[/m/{mode}][/{code}]`, percent-decoded. */
export interface Address {
  /** Absent for `weapon`. */
  route?: UnitRoute;
  id: string;
  /** A mode's name, or its number on Riven Mirror. */
  mode?: string;
  code?: string;
}

/** Leaves alone what is legal in a path, so that links stay short and readable. */
const encodeSegment = (segment: string) =>
  encodeURIComponent(segment).replace(/%(40|3A|3D|2C|26|24)/g, (escaped) =>
    decodeURIComponent(escaped),
  );

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // A link cut in the middle of an escape: what comes before it is still good.
    return segment.replace(/%([0-7][0-9A-F])/gi, (escaped) => decodeURIComponent(escaped));
  }
}

const segmentsOf = ({ route, id, mode, code }: Address) => [
  ...(route ? [route] : []),
  id,
  ...(mode ? ["m", mode] : []),
  ...(code ? [code] : []),
];

/** The path, unescaped and without a leading `weapon/`. Saved builds are stored in this form. */
export const formatAddress = (address: Address) => segmentsOf(address).join("/");

export function parseAddress(text: string): Address {
  const segments = text.split("/").filter(Boolean).map(decodeSegment);
  const route = UNIT_ROUTES.find((name) => name === segments[0]);
  const [id = "", ...rest] = segments.slice(route ? 1 : 0);
  const [mode, code] = rest[0] === "m" ? [rest[1], rest[2]] : [undefined, rest[0]];
  return { ...(route && { route }), id, ...(mode && { mode }), ...(code && { code }) };
}

export const pathOf = (address: Address) =>
  (address.route ? "" : "weapon/") + segmentsOf(address).map(encodeSegment).join("/");

/** Undoes what Markdown and HTML do to a link. A Markdown label may be a shortened copy of its target. */
const unescaped = (text: string) =>
  cleanText(text)
    .replace(/\\([_~*!&@:()[\]-])/g, "$1")
    .replace(/&(amp;)+/gi, "&")
    .replace(/&(lt|gt|quot);/gi, '"')
    .replace(/\[[^[\]]*\](?=\(\S*(weapon|warframe|companion)\/)/gi, " ");

/** Brackets within a link come in pairs, as in `Lanka_(charged)`; a lone one closes the text around it. */
function upToLoneBracket(text: string): string {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    depth += bracket === "(" ? 1 : -1;
    if (depth < 0) return text.slice(0, index);
  }
  return text;
}

/** The last route, since a site may itself be served under `/warframe/`. */
const AFTER_ROUTE =
  /(?:^|[/([`*"'“<])(weapon|warframe|companion)\/(?!(?:weapon|warframe|companion)\/)([^?#"'“”‘’<>[\]{}`*\u3000-\u9fff]+)/i;
const MAX_NAME_WORDS = 5;

/**
 * Finds a build's link in a path, a whole address on any host, or a line of chat.
 * A space ends it, unless the words on both sides make a name that `isKnown` knows.
 */
export function findAddress(
  text: string,
  isKnown: (address: Address) => boolean = () => false,
): Address | undefined {
  const [, name = "", rest = ""] = AFTER_ROUTE.exec(unescaped(text)) ?? [];
  const route = UNIT_ROUTES.find((own) => own === name.toLowerCase());
  const words = upToLoneBracket(rest).split(" ", MAX_NAME_WORDS);
  const addressIn = (count: number): Address => ({
    ...(route && { route }),
    ...parseAddress(
      words
        .slice(0, count)
        .join("_")
        .replace(/[.,;!|~]+$/, ""),
    ),
  });

  let address = addressIn(1);
  for (let count = 2; count <= words.length && !words[count - 2].includes("/"); count++) {
    const longer = addressIn(count);
    // Names are compared without punctuation, so a dash after one would pass for a part of it.
    if (/^\(?[\p{L}\p{N}]/u.test(words[count - 1]) && isKnown(longer)) address = longer;
  }
  return address.id ? address : undefined;
}
