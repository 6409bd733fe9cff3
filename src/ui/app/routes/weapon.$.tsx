import { createFileRoute } from "@tanstack/react-router";
import { configContext } from "#ui/builder/common/configs/config-context.ts";
import { BuilderPage } from "#ui/builder/weapon/builder-page.tsx";
import { loadGameForRoute } from "#ui/game/data/route-loader.ts";

/** One route for all of `/weapon/{id}[/m/{mode}][/{code}]`, so that the builder stays mounted as its link changes. */
export const Route = createFileRoute("/weapon/$")({
  beforeLoad: configContext,
  loader: loadGameForRoute,
  component: BuilderPage,
});
