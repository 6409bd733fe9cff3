/** `crypto.randomUUID` is missing on plain HTTP, which is how a phone reaches a PC at home. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
