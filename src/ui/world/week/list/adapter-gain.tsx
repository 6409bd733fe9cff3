import { useLingui } from "@lingui/react/macro";
import { type AdapterOffer, killsAdded } from "#engine/model/arsenal/on-offer.ts";
import { formatRate } from "#ui/shared/i18n/format.ts";

export function AdapterGain({ offer }: { offer: AdapterOffer }) {
  const { t } = useLingui();
  if (offer.status === "installed" || killsAdded(offer) === 0) return null;
  const kills = `+${formatRate(60 * killsAdded(offer))}`;
  return (
    <span className="change" data-tone="good">
      {t`${kills} kills/min`}
    </span>
  );
}
