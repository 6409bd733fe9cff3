import { createFileRoute } from "@tanstack/react-router";
import { PalettePage } from "#ui/tools/palette/palette-page.tsx";

export const Route = createFileRoute("/palette")({
  validateSearch: ({ scheme }): { scheme?: string } => ({
    scheme: scheme === undefined ? undefined : String(scheme),
  }),
  loader: async () => (await import("#ui/tools/palette/choices.ts")).loadPaletteTools(),
  // Reloading on each change of address would match every palette again.
  shouldReload: ({ cause }) => cause === "enter",
  component: PalettePage,
});
