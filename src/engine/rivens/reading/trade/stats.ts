/** The `stat` of the grammar in `listings.ts`: pairs labels with their signs and values. */
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { isGlued, type Span } from "./atoms.ts";
import { isKind, isValue, type Token } from "./tokens.ts";

export interface TypedStat extends Span {
  /** Empty if no label is there in full. */
  stats: RivenStat[];
  label: string;
  isPrinted: boolean;
  /** The label with the unknown words beside it, which may be a longer label that is misspelt. */
  words?: string;
  /** `curse` is a word such as `neg`. */
  sign?: "+" | "-" | "x" | "curse";
  /** Without its sign. */
  value?: string;
  isLocked: boolean;
}

interface Label extends Token {
  words?: string;
  sign?: Token;
}

const isWordy = (token?: Token) =>
  isKind(token, "word", "price", "remark", "separator") && !/[,;|/]/.test(token?.text ?? "");

/** Joins each value's unknown words to its label, or makes a label of them. */
function withUnknownWords(text: string, tokens: Label[]): Label[] {
  const isValueFirst = isValue(
    tokens.find((token) => isValue(token) || (token.kind === "label" && !token.value)),
  );
  const rest = isValueFirst ? tokens : tokens.toReversed();
  const joined: Label[] = [];
  for (let index = 0; index < rest.length; index++) {
    joined.push(rest[index]);
    if (!isValue(rest[index])) continue;
    const run: Token[] = [];
    for (let next = rest[index + 1]; next; next = rest[index + 1 + run.length]) {
      const isLabel = next.kind === "label" && !next.value && !isKind(run.at(-1), "label");
      if (!isLabel && !isWordy(next)) break;
      run.push(next);
    }
    if (!run.some(({ kind }) => kind === "word")) continue;
    const [at, end] = [
      Math.min(run[0].at, run[run.length - 1].at),
      Math.max(run[0].end, run[run.length - 1].end),
    ];
    // An icon may be read as a letter or two.
    const own = run.find(({ kind, text }) => kind === "label" || text.length > 2);
    const words = text.slice(at, end);
    joined.push({ text: "", ...(own?.kind === "label" && own), kind: "label", at, end, words });
    index += run.length;
  }
  return isValueFirst ? joined : joined.reverse();
}

/** In `+cc +cd -ips`, the last word is a stat too, though we do not know it. Passed over, it would lose the curse with no mark. */
function withSignedWords(tokens: Token[], free: Set<Token>): Label[] {
  return tokens.map((token, index) => {
    const [label, sign] = [tokens[index - 2], tokens[index - 1]];
    const isStat =
      token.kind === "word" &&
      isKind(label, "label") &&
      isKind(sign, "sign") &&
      isGlued(sign, token) &&
      !isGlued(label, sign) &&
      !isKind(tokens[index + 1], "word", "label");
    if (!isStat) return token;
    free.delete(token);
    return { ...token, kind: "label", text: "", words: token.text };
  });
}

/** Joins `-`, `+` or `neg` to its label. */
function withSigns(tokens: Token[]): Label[] {
  const joined: Label[] = [];
  for (const [index, token] of tokens.entries()) {
    const last = joined.at(-1);
    const isTrailing =
      token.kind === "sign" &&
      last?.kind === "label" &&
      isGlued(last, token) &&
      !isGlued(token, tokens[index + 1]);
    if (token.kind === "label" && isKind(last, "sign", "curse"))
      joined.push({ ...token, sign: joined.pop() });
    else if (isTrailing) joined.splice(-1, 1, { ...last, sign: { ...token, kind: "label" } });
    else joined.push(token);
  }
  return joined;
}

/** Pairs off a run in which labels and numbers alternate, by the kind that it starts and ends with. */
function pairsOf(run: Label[]): [label: Label, number: Token][] {
  const [first, last, beforeLast] = [run[0], run[run.length - 1], run.at(-2)];
  // `450 CC 180.3` starts with its price.
  const isLabelFirst =
    first.kind === "label" || (last.kind === "number" && !isValue(first) && isValue(last));
  // In `CC CD MS -50 Zoom`, only the curse has a value.
  const endsValueFirst =
    last.kind === "label" &&
    !last.sign &&
    (beforeLast?.text.startsWith("-") || isGlued(beforeLast, last));
  return run.flatMap((number, index): [Label, Token][] => {
    if (number.kind !== "number") return [];
    const isBefore = !isLabelFirst || (number === beforeLast && endsValueFirst);
    const label = run[index + (isBefore ? 1 : -1)];
    return label && !(isBefore && label.sign) ? [[label, number]] : [];
  });
}

function valuesOf(tokens: Label[]): Map<Label, Token> {
  const isPairable = ({ kind, text, value }: Token) =>
    kind === "label" ? !value : kind === "number" && !/^\d{1,2}[.,]\d{3}$/.test(text);
  const runs: Label[][] = [];
  for (const [index, token] of tokens.entries()) {
    if (!isPairable(token)) continue;
    const run = runs.at(-1);
    if (run && run.at(-1) === tokens[index - 1] && tokens[index - 1].kind !== token.kind)
      run.push(token);
    else runs.push([token]);
  }
  const pairs = runs.flatMap(pairsOf);
  // Where no other stat has a value, the 450 of `-zoom 450` is the price.
  const isPrice = ([label, number]: [Label, Token]) =>
    /^\d+$/.test(number.text) && !isGlued(number, label);
  return new Map(pairs.length === 1 && isPrice(pairs[0]) ? [] : pairs);
}

/** A hyphen with a space on both sides, or on neither, may be only a dash. */
const isDash = (text: string, { at }: Span) =>
  text[at] === "-" && (text[at + 1] === " " || /\p{L}/u.test(text[at - 1] ?? ""));

/** Removes the numbers and unknown words that it reads from `free`. */
export function takeStats(text: string, all: Token[], free: Set<Token>): TypedStat[] {
  const open = all.flatMap((token): Token | [] =>
    token.kind === "colon"
      ? []
      : free.has(token)
        ? token
        : { ...token, kind: "separator", text: "," },
  );
  const tokens = withUnknownWords(text, withSigns(withSignedWords(open, free)));
  const values = valuesOf(tokens);
  // Words such as `as` and `fire` also occur in remarks.
  const labels = [...tokens.entries()].filter(
    ([index, label]) =>
      label.kind === "label" &&
      (label.sign ||
        label.value ||
        values.has(label) ||
        !isKind(tokens[index + 1], "word") ||
        isKind(tokens[index - 1], "label")),
  );

  return labels.map(([index, label], place) => {
    const paired = values.get(label);
    if (paired) free.delete(paired);
    const number = label.value ?? paired;
    const written = /^[+\-x]/i.test(number?.text ?? "") ? number : label.sign;
    const isSigned =
      written && (place === labels.length - 1 || written === label.value || !isDash(text, written));
    const sign = isSigned ? (written.text[0].toLowerCase() as "+" | "-" | "x") : undefined;
    const at = Math.min(label.sign?.at ?? label.at, label.at, number?.at ?? label.at);
    return {
      at,
      end: Math.max(label.end, number?.end ?? 0),
      stats: label.stats ?? [],
      label: label.text,
      isPrinted: label.isPrinted ?? false,
      words: label.words,
      sign: label.sign?.kind === "curse" && sign !== "x" ? "curse" : sign,
      value: number?.text.replace(/^[+\-x] ?/i, ""),
      isLocked: isKind(tokens[index - (paired && paired.at < label.at ? 2 : 1)], "padlock"),
    };
  });
}
