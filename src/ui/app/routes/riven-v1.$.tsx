import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "#ui/game/data/route-loader.ts";
import { OldRivenLink } from "#ui/rivens/analyser/old-link.tsx";

export const Route = createFileRoute("/riven-v1/$")({
  loader: loadGameForRoute,
  component: OldRivenLink,
});
