import { createFileRoute } from "@tanstack/react-router";
import { ComparePage } from "../compare/compare-page.tsx";
import { loadGameForRoute } from "../game/route-loader.ts";

export const Route = createFileRoute("/compare")({
  /** `builds` holds each build's stored address, with `;` between. */
  validateSearch: ({ builds }): { builds?: string } => ({
    builds: typeof builds === "string" ? builds : undefined,
  }),
  loader: loadGameForRoute,
  component: ComparePage,
});
