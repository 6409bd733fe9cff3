export const INFO_TABS = ["nav", "data", "eco", "build", "riven"] as const;
export type InfoTab = (typeof INFO_TABS)[number];
