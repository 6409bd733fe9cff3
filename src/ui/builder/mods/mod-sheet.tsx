import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import type { Offer } from "#engine/model/builds/offers.ts";
import type { Host } from "#engine/model/catalogue/types.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";
import type { Ranking } from "#ui/game/builds/use-ranked.ts";
import { useSlotName } from "#ui/game/labels/slot-names.ts";
import { useMatchingOffers } from "#ui/game/search/use-matching-offers.ts";
import { OfferList } from "#ui/game/slots/offer-list.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { RankingNote } from "../common/ranking-note.tsx";

/** It lists the offers that `shows` lets through, or else has content of its own. */
export interface ModTab {
  label: string;
  shows?(offer: Offer): boolean;
  content?: ReactNode;
}

interface ModSheetProps {
  host: Pick<Host, "slots">;
  slot: number;
  offers: readonly Offer[];
  ranking?: Ranking;
  tabs: readonly ModTab[];
  onPick(item: Equipped): void;
  onClose(): void;
  children?: ReactNode;
}

/** Chooses the mod for a slot. Only an ordinary slot has enough offers to need tabs. */
export function ModSheet(props: ModSheetProps) {
  const {
    host,
    slot,
    offers,
    ranking = { isOrdered: true },
    tabs,
    onPick,
    onClose,
    children,
  } = props;
  const { t } = useLingui();
  const slotName = useSlotName();
  const [text, setText] = useState("");
  const [tab, setTab] = useState("0");
  const matches = useMatchingOffers(offers, text);
  const { shows, content } = tabs[Number(tab)] ?? {};
  // The list waits for its order, so that no row moves from under a thumb. A search has few rows.
  const list = (own: readonly Offer[]) => (
    <>
      <RankingNote ranking={ranking} />
      {(ranking.isOrdered || text.trim()) && <OfferList offers={own} onPick={onPick} />}
    </>
  );
  return (
    <Sheet title={slotName(host.slots[slot], slot)} shape="tall" onClose={onClose}>
      <SearchInput label={t`Search by name or stat`} value={text} onChange={setText} />
      {text.trim() || host.slots[slot].kind !== "mod" ? (
        list(matches)
      ) : (
        <TabBar
          label={t`Kinds of mod`}
          choices={tabs.map(({ label }, index) => ({ value: `${index}`, label }))}
          value={tab}
          onChange={setTab}
        >
          {shows ? list(offers.filter(shows)) : content}
        </TabBar>
      )}
      {children}
    </Sheet>
  );
}
