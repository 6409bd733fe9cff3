import { useParams } from "@tanstack/react-router";
import { BadLink } from "../builds/bad-link.tsx";
import { useVisit } from "../builds/use-visit.ts";
import { Loading } from "../shell/load-states.tsx";
import { Builder } from "./builder.tsx";
import { EditorContext, type Step } from "./editor/editor.ts";
import { openBuild } from "./editor/open-build.ts";

export function BuilderPage() {
  const address = useParams({ from: "/weapon/$", select: ({ _splat = "" }) => _splat });
  const { visit, onWrite } = useVisit<Step>(address, openBuild);
  if (!visit) return <Loading />;
  if ("problem" in visit) return <BadLink {...visit} />;
  return (
    <EditorContext key={visit.key} value={visit.history}>
      <Builder notices={visit.notices} onWrite={onWrite} />
    </EditorContext>
  );
}
