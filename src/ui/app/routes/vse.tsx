import { createFileRoute } from "@tanstack/react-router";
import { loadGameAndAbilities } from "#ui/game/data/route-loader.ts";
import { SkillEditorPage } from "#ui/tools/skills/skill-editor-page.tsx";

const textOrNone = (value: unknown) => (typeof value === "string" ? value : undefined);

export const Route = createFileRoute("/vse")({
  /** Both are English names. */
  validateSearch: ({ frame, ability }): { frame?: string; ability?: string } => ({
    frame: textOrNone(frame),
    ability: textOrNone(ability),
  }),
  staticData: { isIndexPage: true },
  loader: loadGameAndAbilities,
  component: SkillEditorPage,
});
