import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "../game/route-loader.ts";
import { SimulatorPage } from "../rerolls/simulator-page.tsx";

export const Route = createFileRoute("/sim")({
  /** A run to start: the code of its first card, and its seed. */
  validateSearch: ({ riven, seed }): { riven?: string; seed?: string } => ({
    riven: riven === undefined ? undefined : String(riven),
    seed: seed === undefined ? undefined : String(seed),
  }),
  loader: loadGameForRoute,
  component: SimulatorPage,
});
