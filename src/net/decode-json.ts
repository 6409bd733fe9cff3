/** Decodes one of our own data files. The build wrote it, so it is not validated. */
export const decodeJson = <Data>(bytes: Uint8Array): Data =>
  JSON.parse(new TextDecoder().decode(bytes));
