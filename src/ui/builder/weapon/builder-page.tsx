import { useMatch } from "@tanstack/react-router";
import { BadLink } from "../../builds/bad-link.tsx";
import { Loading } from "../../shell/load-states.tsx";
import { EditorContext } from "../../weapon/editor/editor.ts";
import { KEEPING_WEAPONS } from "../../weapon/editor/open-build.ts";
import { useVisit } from "../use-visit.ts";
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
