import { t } from "@lingui/core/macro";
import type { FormaPlan } from "#engine/model/slots/forma.ts";

export const describeForma = ({ fits, forma }: FormaPlan) =>
  fits ? t`${forma} Forma` : t`Over capacity`;

export const FormaTag = ({ plan }: { plan: FormaPlan }) => (
  <span className={plan.fits ? "tag" : "tag warn"}>{describeForma(plan)}</span>
);
