import { createFileRoute } from "@tanstack/react-router";
import { ComparePage } from "#ui/builder/compare/compare-page.tsx";
import { loadGameForRoute } from "#ui/game/data/route-loader.ts";

export const Route = createFileRoute("/compare")({
  /** `builds` holds each build's stored address, with `;` between. */
  validateSearch: ({ builds }): { builds?: string } => ({
    builds: typeof builds === "string" ? builds : undefined,
  }),
  loader: loadGameForRoute,
  component: ComparePage,
});
