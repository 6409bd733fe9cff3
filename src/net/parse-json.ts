/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One of our own data files, whose shape the build vouches for. */
export const decodeJson = <Data>(bytes: Uint8Array): Data =>
  JSON.parse(new TextDecoder().decode(bytes));
