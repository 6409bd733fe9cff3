import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "../game/route-loader.ts";
import { CompanionPage } from "../unit/unit-page.tsx";

export const Route = createFileRoute("/companion/$")({
  loader: loadGameForRoute,
  component: CompanionPage,
});
