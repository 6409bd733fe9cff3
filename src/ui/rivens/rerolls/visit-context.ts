import type { ParsedLocation } from "@tanstack/react-router";
import type { CodedRun } from "#db/player/simulator.ts";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** How far the run of a link has been played. It survives a reload, and is never shared. */
    run?: CodedRun;
  }
}

/** As a route's context, the progress changes in the same render as the address. */
export const visitContext = ({ location }: { location: ParsedLocation }) => ({
  progress: location.state.run,
});
