export const worldNameFiles = (): Record<string, Uint8Array> => ({});
