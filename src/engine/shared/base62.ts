export const BASE_62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export function toBase62(value: number): string {
  if (value < 0) return `-${toBase62(-value)}`;
  return (value >= 62 ? toBase62(Math.floor(value / 62)) : "") + BASE_62[value % 62];
}

/** Skips any other character, and reads an empty text as 0, as the old site did. */
export function fromBase62(text: string): number {
  let value = 0;
  for (const character of text) {
    const digit = BASE_62.indexOf(character);
    if (digit >= 0) value = value * 62 + digit;
  }
  return text.startsWith("-") ? -value : value;
}
