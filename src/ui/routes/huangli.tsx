import { createFileRoute } from "@tanstack/react-router";
import { AlmanacPage } from "../almanac/almanac-page.tsx";
import { loadGameForRoute } from "../game/route-loader.ts";

export const Route = createFileRoute("/huangli")({
  loader: loadGameForRoute,
  component: AlmanacPage,
});
