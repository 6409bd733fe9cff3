import { createFileRoute } from "@tanstack/react-router";
import { configContext } from "../builder/config-context.ts";
import { BuilderPage } from "../builder/weapon/builder-page.tsx";
import { loadGameForRoute } from "../game/route-loader.ts";

/** One route for all of `/weapon/{id}[/m/{mode}][/{code}]`, so that the builder stays mounted as its link changes. */
export const Route = createFileRoute("/weapon/$")({
  beforeLoad: configContext,
  loader: loadGameForRoute,
  component: BuilderPage,
});
