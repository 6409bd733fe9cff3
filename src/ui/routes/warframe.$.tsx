import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "../game/route-loader.ts";
import { FramePage } from "../unit/unit-page.tsx";

export const Route = createFileRoute("/warframe/$")({
  loader: loadGameForRoute,
  component: FramePage,
});
