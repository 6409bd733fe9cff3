import { createFileRoute } from "@tanstack/react-router";
import { PalettePage } from "../palette/palette-page.tsx";

export const Route = createFileRoute("/palette")({
  validateSearch: ({ scheme }): { scheme?: string } => ({
    scheme: scheme === undefined ? undefined : String(scheme),
  }),
  loader: async () => (await import("../palette/load.ts")).loadPaletteTools(),
  // The page keeps its own state, and one load serves every visit.
  shouldReload: false,
  component: PalettePage,
});
