import { Trans, useLingui } from "@lingui/react/macro";
import { memo, useCallback, useDeferredValue, useEffect, useRef } from "react";
import { canBeOwned, ownedRank } from "#engine/model/arsenal/inventory.ts";
import type { Offer } from "#engine/model/builds/offers.ts";
import { listedDrain } from "#engine/model/slots/drain.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";
import { Change } from "#ui/shared/components/change.tsx";
import { ModName } from "../builds/mod-name.tsx";
import { ModText } from "../builds/mod-text.tsx";
import { useGame } from "../data/use-game.ts";
import { useInventory } from "../data/use-inventory.ts";
import { describeRefusal } from "../labels/describe-effects.ts";
import { OwnCheck } from "../owning/own-check.tsx";
import { setModOwned } from "../owning/own-mod.ts";
import { PolarityIcon } from "./slot-card.tsx";

/** About a phone's screen. They are drawn first, and the rest just after. */
const FIRST_ROWS = 10;

type ShownOffer = Offer & { isEstimate?: boolean };

interface OfferRowProps extends ShownOffer {
  /** Undefined while the inventory loads. */
  isOwned: boolean | undefined;
  onPick(item: Equipped): void;
}

/** Memoised, since the gains of a hundred rows come in a few at a time. */
const OfferRow = memo(function OfferRow(props: OfferRowProps) {
  const { mod, rank, gain, refusal, doubtful, isEstimate, isOwned, onPick } = props;
  const { t } = useLingui();
  const { names } = useGame();
  const item = { mod, rank };
  return (
    <li>
      <button
        type="button"
        className="row offer"
        data-rarity={mod.rarity}
        disabled={Boolean(refusal)}
        onClick={() => onPick(item)}
      >
        <span className="row-text">
          <span className="offer-name">
            <ModName mod={mod} />
            {rank < mod.maxRank && <span className="hint">{t`rank ${rank}`}</span>}
            {mod.polarity && (
              <span className="hint">
                {Math.abs(listedDrain(item))}
                <PolarityIcon polarity={mod.polarity} />
              </span>
            )}
          </span>
          <span className="hint">
            <ModText item={item} />
          </span>
          {(refusal || doubtful) && (
            <span className="card-problem">
              {refusal ? (
                describeRefusal(refusal, names)
              ) : (
                <Trans>The game may refuse it here</Trans>
              )}
            </span>
          )}
        </span>
        {!refusal && <Change value={gain} isEstimate={isEstimate} />}
      </button>
      {canBeOwned(mod) && (
        <OwnCheck
          name={names.mod(mod)}
          disabled={isOwned === undefined}
          isOwned={isOwned === true}
          onChange={(next) => setModOwned(mod, next)}
        />
      )}
    </li>
  );
});

export function OfferList({
  offers,
  onPick,
}: {
  offers: readonly ShownOffer[];
  onPick(item: Equipped): void;
}) {
  const inventory = useInventory();
  const count = useDeferredValue(Infinity, FIRST_ROWS);
  const latest = useRef(onPick);
  useEffect(() => {
    latest.current = onPick;
  });
  const pick = useCallback((item: Equipped) => latest.current(item), []);
  if (offers.length === 0) {
    return (
      <p className="hint">
        <Trans>Nothing matches.</Trans>
      </p>
    );
  }
  return (
    <ul className="rows offers">
      {offers.slice(0, count).map((offer) => (
        <OfferRow
          key={offer.mod.key}
          {...offer}
          isOwned={inventory && ownedRank(inventory, offer.mod) !== null}
          onPick={pick}
        />
      ))}
    </ul>
  );
}
