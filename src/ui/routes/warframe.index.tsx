import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "../game/route-loader.ts";
import { UnitListPage } from "../unit/unit-list-page.tsx";

export const Route = createFileRoute("/warframe/")({
  loader: loadGameForRoute,
  component: UnitListPage,
});
