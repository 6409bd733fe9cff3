import { Trans, useLingui } from "@lingui/react/macro";
import { ChevronRight } from "lucide-react";
import type { FormaPlan } from "#engine/model/slots/forma.ts";
import { FITTING_LABELS } from "../labels/fittings.ts";

export type Plan = FormaPlan & { swaps: boolean };

function FormaNeeded({ plan: { fits, forma, umbraForma, swaps } }: { plan: Plan }) {
  if (!fits) return <Trans>Does not fit, even with Forma</Trans>;
  if (forma === 0) return swaps ? <Trans>Swap polarities</Trans> : <Trans>No Forma needed</Trans>;
  return umbraForma > 0 ? (
    <Trans>
      Needs {forma} Forma, {umbraForma} of them Umbra
    </Trans>
  ) : (
    <Trans>Needs {forma} Forma</Trans>
  );
}

/** `now` is the drain and capacity before any Forma or swap in `plan`. */
export function Capacity({ now, plan, onOpen }: { now: FormaPlan; plan: Plan; onOpen(): void }) {
  const { t } = useLingui();
  const { drain, capacity } = now;
  const fittings = plan.fits && plan.fittings.map((own) => t(FITTING_LABELS[own])).join(" · ");
  const planned = `${plan.drain} / ${plan.capacity}`;
  return (
    <button type="button" className="row capacity" data-fits={plan.fits} onClick={onOpen}>
      <span data-fits={now.fits}>
        <Trans>
          Capacity <strong>{drain}</strong> / {capacity}
        </Trans>
      </span>
      <span>
        <strong>
          <FormaNeeded plan={plan} />
        </strong>
        {!now.fits && plan.fits && (
          <>
            {" "}
            <span className="muted">→ {planned}</span>
          </>
        )}
      </span>
      <ChevronRight aria-hidden size={16} />
      {fittings && <span className="capacity-fittings hint">{t`Still to fit: ${fittings}`}</span>}
    </button>
  );
}
