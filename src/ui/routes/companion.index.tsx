import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "../game/route-loader.ts";
import { CompanionListPage } from "../unit/unit-list-page.tsx";

export const Route = createFileRoute("/companion/")({
  loader: loadGameForRoute,
  component: CompanionListPage,
});
