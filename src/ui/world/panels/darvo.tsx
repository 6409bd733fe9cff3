import { useLingui } from "@lingui/react/macro";
import type { Deal } from "#engine/world/world-state.ts";
import { useItemName } from "../feed/item-names.ts";
import { Countdown } from "../time/countdown.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

export function DealText({ deal: { item, price, usualPrice, left } }: { deal: Deal }) {
  const { t } = useLingui();
  const name = useItemName();
  return (
    <div>
      <p className="event-lead">
        {name(item)}{" "}
        <span className={left > 0 ? "tag" : "tag warn"}>
          {left > 0 ? t`${left} left` : t`Sold out`}
        </span>
      </p>
      <p className="hint">{t`${price} platinum, down from ${usualPrice}`}</p>
    </div>
  );
}

export function DarvoPanel({ title }: PanelProps) {
  const section = useSection("darvo");
  const deal = section.entries.at(0);
  return (
    <SectionPanel title={title} section={section} actions={deal && <Countdown to={deal.expiry} />}>
      {deal && <DealText deal={deal} />}
    </SectionPanel>
  );
}
