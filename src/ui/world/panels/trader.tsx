import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ComponentProps, type ComponentType, type ReactNode, Suspense } from "react";
import { visitAt } from "#engine/world/week/checklist.ts";
import type { Ware } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useNow } from "#ui/shared/device/ticks.ts";
import { useWorldState } from "../feed/feed.ts";
import { useItemName } from "../feed/item-names.ts";
import { ReminderButton } from "../reminders/reminder-toggle.tsx";
import { Countdown, Moment } from "../time/countdown.tsx";
import { Entry, EntryList } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

export type Shop = "baro" | "varzia";

/** The main price, then any other. */
export function pricesOf(
  shop: Shop,
  { ducats, credits }: Pick<Ware, "ducats" | "credits">,
): string[] {
  if (shop === "varzia") return [ducats > 0 ? t`${ducats} Regal Aya` : t`${credits} Aya`];
  return [
    plural(ducats, { one: "# ducat", other: "# ducats" }),
    ...(credits > 0 ? [plural(credits, { one: "# credit", other: "# credits" })] : []),
  ];
}

export const keyOfWare = ({ item, path, ducats, credits }: Ware) =>
  `${path ?? item} ${ducats} ${credits}`;

export function WareEntry({ shop, ware }: { shop: Shop; ware: Ware }) {
  const name = useItemName();
  const [price, ...others] = pricesOf(shop, ware);
  return <Entry title={name(ware.item)} details={others} end={price} />;
}

export const WareList = ({ shop, wares }: { shop: Shop; wares: readonly Ware[] }) => (
  <EntryList shown={6}>
    {wares.map((ware) => (
      <WareEntry key={keyOfWare(ware)} shop={shop} ware={ware} />
    ))}
  </EntryList>
);

/** `children` are his wares. */
export function Visit({
  visit,
  children,
}: {
  visit: ReturnType<typeof visitAt>;
  children: ReactNode;
}) {
  const { node, activation, expiry, inventory } = visit;
  const { name } = useWorldNames();
  const isHere = useNow((now) => now >= activation) >= activation;
  return (
    <>
      <div>
        <p className="event-lead">
          {isHere ? (
            <Trans>
              Baro Ki'Teer leaves in <Countdown to={expiry} />
            </Trans>
          ) : (
            <Trans>
              Baro Ki'Teer arrives in <Countdown to={activation} />
            </Trans>
          )}
        </p>
        <p className="hint">
          {node && `${name(node)} · `}
          <Moment at={isHere ? expiry : activation} />
        </p>
      </div>
      {!isHere && (
        <ReminderButton rule={{ kind: "trader", at: activation }}>
          <Trans>Remind me when he arrives</Trans>
        </ReminderButton>
      )}
      {isHere && inventory.length === 0 && (
        <p className="muted">
          {node ? (
            <Trans>His wares are not in this copy of the feed yet.</Trans>
          ) : (
            <Trans>Needs a network</Trans>
          )}
        </p>
      )}
      {inventory.length > 0 && children}
    </>
  );
}

/** `Wares` puts first what the player lacks. */
export function TraderPanel({
  title,
  Wares,
}: PanelProps & { Wares: ComponentType<ComponentProps<typeof WareList>> }) {
  const section = useSection("trader");
  const state = useWorldState();
  const visit = visitAt(
    useNow((now) => visitAt(now, state).expiry),
    state,
  );
  const content = (
    <Visit visit={visit}>
      <Suspense fallback={<div className="event-placeholder" />}>
        <Wares shop="baro" wares={visit.inventory} />
      </Suspense>
    </Visit>
  );
  // His dates need no feed, so only a part that could not be read is worth a word.
  if (!section.isDamaged) return <Panel title={title}>{content}</Panel>;
  return (
    <SectionPanel title={title} section={section}>
      {content}
    </SectionPanel>
  );
}

export function VarziaPanel({ title }: PanelProps) {
  const section = useSection("varzia");
  const stock = section.entries.at(0);
  return (
    <SectionPanel
      title={title}
      section={section}
      actions={stock && <Countdown to={stock.expiry} />}
    >
      {stock && <WareList shop="varzia" wares={stock.inventory} />}
    </SectionPanel>
  );
}
