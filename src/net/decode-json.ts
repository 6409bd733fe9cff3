/** One of our own data files, whose shape the build vouches for. */
export const decodeJson = <Data>(bytes: Uint8Array): Data =>
  JSON.parse(new TextDecoder().decode(bytes));
