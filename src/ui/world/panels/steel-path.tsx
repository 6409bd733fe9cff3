import { Trans, useLingui } from "@lingui/react/macro";
import { weekEnd } from "#engine/world/week/periods.ts";
import { teshinWeeks } from "#engine/world/week/rotations.ts";
import type { Offer } from "#engine/world/world-state.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useNow } from "#ui/shared/device/ticks.ts";
import { useWorldState } from "../feed/feed.ts";
import { useItemName } from "../feed/item-names.ts";
import { Countdown, Moment } from "../time/countdown.tsx";
import { Entry, Fold } from "./entries.tsx";
import type { PanelProps } from "./section.tsx";

export function TeshinOffers() {
  const { t } = useLingui();
  const name = useItemName();
  const state = useWorldState();
  const [{ turn: current }, ...coming] = teshinWeeks(useNow(weekEnd), state);
  const evergreens = state?.sections.steelPath.entries.at(0)?.evergreens ?? [];
  const price = ({ cost }: Offer) => t`${cost} Steel Essence`;
  return (
    <>
      <p className="event-lead">
        {name(current.name)} <span className="tag">{price(current)}</span>
      </p>
      <Fold title={<Trans>Teshin's next offers</Trans>}>
        {coming.map(({ turn, start }) => (
          <Entry
            key={start}
            title={name(turn.name)}
            details={[<Moment key="start" at={start} />]}
            end={price(turn)}
          />
        ))}
      </Fold>
      {evergreens.length > 0 && (
        <Fold title={<Trans>Always on offer</Trans>}>
          {evergreens.map((offer) => (
            <Entry key={offer.name} title={name(offer.name)} end={price(offer)} />
          ))}
        </Fold>
      )}
    </>
  );
}

export function SteelPathPanel({ title }: PanelProps) {
  return (
    <Panel title={title} actions={<Countdown to={weekEnd(useNow(weekEnd))} />}>
      <TeshinOffers />
    </Panel>
  );
}
