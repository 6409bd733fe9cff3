export const PLATFORMS = ["pc", "ps4", "xb1", "swi"] as const;
export type Platform = (typeof PLATFORMS)[number];
