import { Plural, Trans, useLingui } from "@lingui/react/macro";
import { freeSlots } from "#engine/loadout/loadout.ts";
import type { Found } from "#engine/optimiser/tasks.ts";
import type { Request } from "#engine/optimiser/weapon/request.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { ProofLine } from "../../optimiser/proof-line.tsx";
import { EXTRA_LABELS } from "./describe.ts";
import { FurtherTabs } from "./further-tabs.tsx";
import { ResultCard } from "./result-card.tsx";
import type { Outcome } from "./use-optimiser.ts";

function Coverage({ request: { build, owned, extras, aim } }: { request: Request }) {
  const { t } = useLingui();
  const slots = freeSlots(build.weapon, build.loadout, "mod").length;
  const count = owned.length;
  const also = extras.map((extra) => t(EXTRA_LABELS[extra])).join(" · ");
  return (
    <>
      <Plural
        value={slots}
        one={`Covers # free slot and every element order, from ${count} mods.`}
        other={`Covers # free slots and every element order, from ${count} mods.`}
      />{" "}
      {also && <Trans>Also searched: {also}.</Trans>}{" "}
      {aim.kind === "kill" ? (
        <Trans>It is about the expected time; the simulation is a second opinion.</Trans>
      ) : (
        <Trans>Lines marked “not counted” play no part.</Trans>
      )}
    </>
  );
}

export function Results({
  outcome,
  best,
  isRunning,
}: {
  outcome: Outcome;
  best: Found<WeaponBuild>;
  isRunning: boolean;
}) {
  const { request, standing } = outcome;
  return (
    <>
      <ProofLine standing={standing} isRunning={isRunning}>
        <Coverage request={request} />
      </ProofLine>
      <ResultCard build={best.build} aim={request.aim} isFinal={!isRunning} />
      {standing.isProven && <FurtherTabs outcome={outcome} winner={best} />}
    </>
  );
}
