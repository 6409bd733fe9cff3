import type { ParsedLocation } from "@tanstack/react-router";
import type { Config } from "#db/player/last-builds.ts";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** The config that the page edits. It survives a reload, but is not part of a shared link. */
    config?: Config;
  }
}

/** As a route's context, the config changes in the same render as the address. */
export const configContext = ({ location }: { location: ParsedLocation }) => ({
  config: location.state.config,
});
