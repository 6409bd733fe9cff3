import type { ParsedLocation } from "@tanstack/react-router";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** Names the analyser's cards. The router's own key changes whenever the address follows an edit. */
    desk?: string;
  }
}

/** As a route's context, the desk changes in the same render as the address. */
export const deskContext = ({ location: { state } }: { location: ParsedLocation }) => ({
  desk: state.desk ?? state.__TSR_key ?? "",
});
