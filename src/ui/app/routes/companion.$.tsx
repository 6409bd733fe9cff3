import { createFileRoute } from "@tanstack/react-router";
import { configContext } from "#ui/builder/common/configs/config-context.ts";
import { CompanionPage } from "#ui/builder/unit/unit-page.tsx";
import { loadGameForRoute } from "#ui/game/data/route-loader.ts";

export const Route = createFileRoute("/companion/$")({
  beforeLoad: configContext,
  loader: loadGameForRoute,
  component: CompanionPage,
});
