import { createFileRoute } from "@tanstack/react-router";
import { loadGameAndAbilities } from "../game/route-loader.ts";
import { FramePage } from "../unit/unit-page.tsx";

export const Route = createFileRoute("/warframe/$")({
  loader: loadGameAndAbilities,
  component: FramePage,
});
