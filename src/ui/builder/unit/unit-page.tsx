import { useMatch } from "@tanstack/react-router";
import type { Config } from "#db/player/last-builds.ts";
import { KEEPING_UNITS } from "#ui/game/builds/open-unit.ts";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { BadLink } from "../common/bad-link.tsx";
import { useVisit } from "../common/configs/use-visit.ts";
import { UnitContext } from "../common/unit-editor.ts";
import { UnitBuilder } from "./unit-builder.tsx";

function UnitPage({ address, config }: { address: string; config: Config | undefined }) {
  const visit = useVisit(address, config, KEEPING_UNITS);
  if (!visit) return <Loading />;
  if ("problem" in visit) return <BadLink {...visit} />;
  return (
    <UnitContext key={visit.key} value={visit.history}>
      <UnitBuilder visit={visit} />
    </UnitContext>
  );
}

export function FramePage() {
  const { params, context } = useMatch({ from: "/warframe/$" });
  return <UnitPage address={`warframe/${params._splat ?? ""}`} config={context.config} />;
}

export function CompanionPage() {
  const { params, context } = useMatch({ from: "/companion/$" });
  return <UnitPage address={`companion/${params._splat ?? ""}`} config={context.config} />;
}
