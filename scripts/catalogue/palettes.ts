export const paletteFiles = (): Record<string, Uint8Array> => ({});
