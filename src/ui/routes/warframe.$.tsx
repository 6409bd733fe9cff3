import { createFileRoute } from "@tanstack/react-router";
import { configContext } from "../builder/config-context.ts";
import { loadGameAndAbilities } from "../game/route-loader.ts";
import { FramePage } from "../unit/unit-page.tsx";

export const Route = createFileRoute("/warframe/$")({
  beforeLoad: configContext,
  loader: loadGameAndAbilities,
  component: FramePage,
});
