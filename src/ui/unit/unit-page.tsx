import { useParams } from "@tanstack/react-router";
import { BadLink } from "../builds/bad-link.tsx";
import { useVisit } from "../builds/use-visit.ts";
import { Loading } from "../shell/load-states.tsx";
import { UnitContext, type UnitStep } from "./editor.ts";
import { openUnit } from "./open-unit.ts";
import { UnitBuilder } from "./unit-builder.tsx";

function UnitPage({ address }: { address: string }) {
  const { visit, onWrite } = useVisit<UnitStep>(address, openUnit);
  if (!visit) return <Loading />;
  if ("problem" in visit) return <BadLink {...visit} />;
  return (
    <UnitContext key={visit.key} value={visit.history}>
      <UnitBuilder notices={visit.notices} onWrite={onWrite} />
    </UnitContext>
  );
}

export function FramePage() {
  const { _splat = "" } = useParams({ from: "/warframe/$" });
  return <UnitPage address={`warframe/${_splat}`} />;
}

export function CompanionPage() {
  const { _splat = "" } = useParams({ from: "/companion/$" });
  return <UnitPage address={`companion/${_splat}`} />;
}
