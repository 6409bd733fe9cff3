import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "../game/route-loader.ts";
import { deskContext } from "../riven/desk-context.ts";
import { RivenPage } from "../riven/riven-page.tsx";

/** It draws `/riven/{source}` too, so that a scan's crop and marks outlive a change of address. */
export const Route = createFileRoute("/riven")({
  beforeLoad: deskContext,
  loader: loadGameForRoute,
  component: RivenPage,
});
