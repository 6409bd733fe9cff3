import { createFileRoute } from "@tanstack/react-router";
import { configContext } from "#ui/builder/common/configs/config-context.ts";
import { FramePage } from "#ui/builder/unit/unit-page.tsx";
import { loadGameAndAbilities } from "#ui/game/data/route-loader.ts";

export const Route = createFileRoute("/warframe/$")({
  beforeLoad: configContext,
  loader: loadGameAndAbilities,
  component: FramePage,
});
