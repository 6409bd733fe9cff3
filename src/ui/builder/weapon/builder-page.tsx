import { useMatch } from "@tanstack/react-router";
import { KEEPING_WEAPONS } from "#ui/game/builds/open-weapon.ts";
import { EditorContext } from "#ui/game/builds/weapon-editor.ts";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { BadLink } from "../common/bad-link.tsx";
import { useVisit } from "../common/configs/use-visit.ts";
import { Builder } from "./builder.tsx";

export function BuilderPage() {
  const { params, context } = useMatch({ from: "/weapon/$" });
  const visit = useVisit(params._splat ?? "", context.config, KEEPING_WEAPONS);
  if (!visit) return <Loading />;
  if ("problem" in visit) return <BadLink {...visit} />;
  return (
    <EditorContext key={visit.key} value={visit.history}>
      <Builder visit={visit} />
    </EditorContext>
  );
}
