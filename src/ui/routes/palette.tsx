import { createFileRoute } from "@tanstack/react-router";
import { PalettePage } from "../palette/palette-page.tsx";

export const Route = createFileRoute("/palette")({
  validateSearch: ({ scheme }): { scheme?: string } => ({
    scheme: scheme === undefined ? undefined : String(scheme),
  }),
  loader: async () => (await import("../palette/load.ts")).loadPaletteTools(),
  // Not when only the address changes: new palettes would be matched all over again.
  shouldReload: ({ cause }) => cause === "enter",
  component: PalettePage,
});
