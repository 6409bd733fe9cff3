import { Trans, useLingui } from "@lingui/react/macro";
import { weeklyOffers } from "#engine/world/steel-path.ts";
import type { Offer } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { Countdown, Moment } from "../time/countdown.tsx";
import { Entry, Fold } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

export function SteelPathPanel({ title }: PanelProps) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const section = useSection("steelPath");
  const { rotation = [], evergreens = [] } = section.entries.at(0) ?? {};
  const now = useNow((time) => weeklyOffers(rotation, time).at(0)?.end);
  const offers = weeklyOffers(rotation, now);
  const current = offers.at(0);
  const price = ({ cost }: Offer) => t`${cost} Steel Essence`;
  return (
    <SectionPanel
      title={title}
      section={section}
      actions={current && <Countdown to={current.end} />}
    >
      {current && (
        <>
          <p className="event-lead">
            {name(current.name)} <span className="tag">{price(current)}</span>
          </p>
          <Fold title={<Trans>Teshin's next offers</Trans>}>
            {offers.slice(1).map((offer) => (
              <Entry
                key={offer.start}
                title={name(offer.name)}
                details={[<Moment key="start" at={offer.start} />]}
                end={price(offer)}
              />
            ))}
          </Fold>
        </>
      )}
      {evergreens.length > 0 && (
        <Fold title={<Trans>Always on offer</Trans>}>
          {evergreens.map((offer) => (
            <Entry key={offer.name} title={name(offer.name)} end={price(offer)} />
          ))}
        </Fold>
      )}
    </SectionPanel>
  );
}
