/** Finds the numbers of stat lines, and lists what each may have been before it was misread. */
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";

export interface NumberToken {
  at: number;
  end: number;
  sign: "+" | "-" | "x" | "";
  /** Includes any decimal marks and spaces between the digits. */
  digits: string;
  isPercent: boolean;
  /** A letter was read in place of a digit. */
  isMended: boolean;
}

interface Guess {
  /** Without its sign, except that a multiplier is below 1 for a curse. */
  size: number;
  /** 0 for the number as it stands; more for each repair. */
  cost: number;
  isRough?: boolean;
}

const LOOKALIKES: Record<string, string> = { o: "0", l: "1", i: "1", s: "5", b: "8" };

const NUMBER =
  /([+-]) ?((?=[olisb.,]{0,3}\d)[\dolisb.,]{1,6})(?= ?%)|([+\-x])? ?(\.?\d(?:\d|[., ](?=\d)|[.,] (?=\d ?%)| [.,] ?(?=\d)){0,9})/gi;

const isMultiplier = (digits: string) => /^[01][., ]*\d{1,2}$/.test(digits);

/** The numbers in a row that may be stat values. Skips the x2 of a note, the 52 of AX-52, and an icon read as 4. */
export function findNumbers(row: string): NumberToken[] {
  const tokens: NumberToken[] = [];
  for (const match of row.matchAll(NUMBER)) {
    const written = match[2] ?? match[4];
    const digits = written.replace(/[a-z]/gi, (letter) => LOOKALIKES[letter.toLowerCase()]);
    const sign = (match[1] ?? match[3] ?? "").toLowerCase() as NumberToken["sign"];
    const at = match.index + match[0].search(/\S/);
    const numberEnd = match.index + match[0].length;
    const percent = /^ ?%(?:6(?!\d))?/.exec(row.slice(numberEnd))?.[0] ?? "";
    const before = row.slice(tokens.at(-1)?.end ?? 0, at);

    const isPlain = !percent && !/[.,]/.test(digits);
    const isWord = isPlain && sign !== "+" && /[a-z]$/i.test(before);
    const isIcon = isPlain && !sign && tokens.length > 0 && !/\p{L}/u.test(before);
    const isNote = digits === "2" && /^[x倍배]/.test(row.slice(numberEnd));
    const isTimes = sign === "x" && isMultiplier(digits) && !percent;
    if (!isTimes && (isWord || isIcon || isNote || (sign === "x" && !percent))) continue;
    tokens.push({
      at,
      end: numberEnd + percent.length,
      sign: sign === "x" && !isTimes ? "" : sign,
      digits,
      isPercent: percent !== "",
      isMended: digits !== written,
    });
  }
  return tokens;
}

/** A card prints one decimal at most, and a reader may lose its mark or read % as 9, 96 or 9%6. */
function plainGuesses(digits: string, mayEndInPercent: boolean): Guess[] {
  const [whole, ...rest] = digits.replace(/ /g, "").split(/[.,]/);
  const fraction = rest.join("");
  if (fraction)
    return [{ size: Number(`${whole}.${fraction[0]}`), cost: /^.0*$/.test(fraction) ? 0 : 1 }];
  const spaced = /^(\d+) (\d)(9?6?)$/.exec(digits);
  if (spaced) return [{ size: Number(`${spaced[1]}.${spaced[2]}`), cost: 1 }];

  const shorter = mayEndInPercent ? [/96$/, /[96]$/].map((end) => whole.replace(end, "")) : [];
  return [...new Set([whole, ...shorter])].filter(Boolean).flatMap((text) => {
    const cost = text === whole ? 0 : 2;
    const tenths = text.length > 1 ? [{ size: Number(text) / 10, cost: cost + 1.5 }] : [];
    return [{ size: Number(text), cost }, ...tenths];
  });
}

function multiplierGuesses({ sign, digits, isPercent }: NumberToken): Guess[] {
  const shifted = (change: number) => Number((sign === "-" ? 1 - change : 1 + change).toFixed(3));
  if (isPercent || (sign !== "x" && !isMultiplier(digits)) || /^\d\d[.,]/.test(digits))
    return plainGuesses(digits, true).map(({ size, cost }) => ({
      size: shifted(size / 100),
      cost,
    }));
  const [whole, ...fraction] = digits.replace(/\D/g, "");
  const size = Number(`${whole}.${fraction.join("")}`);
  const cost = /[.,]/.test(digits) ? 0 : 1;
  const isChange = (sign === "+" || sign === "-") && size < 1;
  if (isChange) return [{ size: shifted(size), cost, isRough: fraction.length === 1 }];
  return [{ size, cost: sign === "x" ? cost : cost + 1 }];
}

export function guessesOf(token: NumberToken, { unit }: RivenStat): Guess[] {
  const { sign, digits, isMended } = token;
  if (!digits) return [];
  const read = (text: string) =>
    unit === "multiplier"
      ? multiplierGuesses({ ...token, digits: text })
      : plainGuesses(text, unit === "percent");
  // A sign that touches the frame is read as a digit.
  const unsigned = !sign && /^[147]\d/.test(digits) ? read(digits.slice(1)) : [];
  return [...read(digits), ...unsigned.map((guess) => ({ ...guess, cost: guess.cost + 3 }))]
    .filter(({ size }) => Number.isFinite(size))
    .map((guess) => ({ ...guess, cost: guess.cost + (isMended ? 1 : 0) }));
}
