import type { ParsedLocation } from "@tanstack/react-router";
import type { Config } from "#db/player/last-builds.ts";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** The page edits this config. It outlives a reload, and unlike the address is never shared. */
    config?: Config;
  }
}

/** As a route's context, the config changes in the same render as the address. */
export const configContext = ({ location }: { location: ParsedLocation }) => ({
  config: location.state.config,
});
