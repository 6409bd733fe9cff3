/** Values inside a code's extension. Readers return undefined for anything that a writer could not have written. */

/** `p` stands for the point: static hosts take a path with a dot for a file. */
export const writeNumber = (value: number) => String(value).replace(".", "p");

export function readNumber(text: string | undefined, min: number, max: number): number | undefined {
  const value = /^-?\d+(p\d+)?(e-\d+)?$/.test(text ?? "")
    ? Number(text?.replace("p", "."))
    : Number.NaN;
  return value >= min && value <= max ? value : undefined;
}

export const readOneOf = <Name extends string>(text: string | undefined, names: readonly Name[]) =>
  names.find((name) => name === text);

export const writePairs = (pairs: readonly (readonly [string, number])[]) =>
  pairs.map(([name, value]) => `${name}:${writeNumber(value)}`).join(",");

/** `rangeOf` gives the allowed range of each known name. One bad pair spoils the list. */
export function readPairs(
  text: string,
  rangeOf: (name: string) => readonly [number, number] | undefined,
): [string, number][] | undefined {
  const pairs: [string, number][] = [];
  for (const pair of text.split(",")) {
    const [name, number] = pair.split(":");
    const range = rangeOf(name);
    const value = range && readNumber(number, ...range);
    if (value === undefined) return undefined;
    pairs.push([name, value]);
  }
  return pairs;
}
