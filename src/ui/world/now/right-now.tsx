import { onDemand } from "#ui/shared/components/on-demand.tsx";
import "./now.css";
import { useLingui } from "@lingui/react/macro";
import { useState } from "react";
import type { CycleId } from "#engine/world/cycles.ts";
import { Optional } from "#ui/shared/components/optional.tsx";
import { ClockFace } from "../clocks/clock-face.tsx";
import { FissureStrip } from "./fissure-strip.tsx";

const CycleSheet = onDemand(async () => (await import("../clocks/cycle-sheet.tsx")).CycleSheet);

/** Earth and the Cambion Drift change with Cetus. */
const CYCLES = ["cetus", "vallis", "duviri", "zariman"] as const;

/** Home's strip of clocks and fissures. */
export function RightNow() {
  const { t } = useLingui();
  const [open, setOpen] = useState<CycleId>();
  return (
    <section className="panel right-now" aria-label={t`Clocks and fissures`}>
      <div className="now-clocks">
        {CYCLES.map((cycle) => (
          <button key={cycle} type="button" aria-haspopup="dialog" onClick={() => setOpen(cycle)}>
            <ClockFace cycle={cycle} />
          </button>
        ))}
      </div>
      <Optional>
        <FissureStrip />
      </Optional>
      {open && <CycleSheet cycle={open} onClose={() => setOpen(undefined)} />}
    </section>
  );
}
