import { createFileRoute } from "@tanstack/react-router";
import { PalettePage } from "#ui/tools/palette/palette-page.tsx";

export const Route = createFileRoute("/palette")({
  validateSearch: ({ scheme }): { scheme?: string } => ({
    scheme: scheme === undefined ? undefined : String(scheme),
  }),
  loader: async () => (await import("#ui/tools/palette/choices.ts")).loadPaletteTools(),
  // Not when only the address changes: new palettes would be matched all over again.
  shouldReload: ({ cause }) => cause === "enter",
  component: PalettePage,
});
