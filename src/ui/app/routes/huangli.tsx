import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "#ui/game/data/route-loader.ts";
import { AlmanacPage } from "#ui/tools/almanac/almanac-page.tsx";

export const Route = createFileRoute("/huangli")({
  loader: loadGameForRoute,
  component: AlmanacPage,
});
