import type { ParsedLocation } from "@tanstack/react-router";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** The id of the analyser's open cards. The router's own key will not do: each edit changes it. */
    desk?: string;
  }
}

/** As a route's context, the desk changes in the same render as the address. */
export const deskContext = ({ location: { state } }: { location: ParsedLocation }) => ({
  desk: state.desk ?? state.__TSR_key ?? "",
});
