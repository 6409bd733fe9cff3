import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "../game/route-loader.ts";
import { OldRivenLink } from "../riven/old-link.tsx";

export const Route = createFileRoute("/riven-v1/$")({
  loader: loadGameForRoute,
  component: OldRivenLink,
});
