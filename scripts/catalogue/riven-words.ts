export const rivenWordFiles = (): Record<string, Uint8Array> => ({});
