import { createFileRoute } from "@tanstack/react-router";
import { configContext } from "../builder/config-context.ts";
import { loadGameForRoute } from "../game/route-loader.ts";
import { CompanionPage } from "../unit/unit-page.tsx";

export const Route = createFileRoute("/companion/$")({
  beforeLoad: configContext,
  loader: loadGameForRoute,
  component: CompanionPage,
});
