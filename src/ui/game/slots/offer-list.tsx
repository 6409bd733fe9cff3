import { Trans } from "@lingui/react/macro";
import { canBeOwned, ownedRank } from "#engine/model/arsenal/inventory.ts";
import type { Offer } from "#engine/model/builds/offers.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { listedDrain } from "#engine/model/slots/drain.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { Change } from "#ui/shared/components/change.tsx";
import { ModName } from "../builds/mod-name.tsx";
import { ModText } from "../builds/mod-text.tsx";
import { useGame } from "../data/use-game.ts";
import { useInventory } from "../data/use-inventory.ts";
import { describeRefusal } from "../labels/describe-effects.ts";
import { OwnCheck } from "../owning/own-check.tsx";
import { setModOwned } from "../owning/own-mod.ts";
import { PolarityIcon } from "./slot-card.tsx";

export function OfferList({
  offers,
  onPick,
}: {
  offers: readonly (Offer & { isEstimate?: boolean })[];
  onPick(mod: Mod): void;
}) {
  const { names } = useGame();
  const inventory = useInventory();
  if (offers.length === 0) {
    return (
      <p className="hint">
        <Trans>Nothing matches.</Trans>
      </p>
    );
  }
  return (
    <ul className="rows">
      {offers.map(({ mod, gain, refusal, doubtful, isEstimate }) => (
        <li key={mod.key}>
          <button
            type="button"
            className="row offer"
            data-rarity={mod.rarity}
            disabled={Boolean(refusal)}
            onClick={() => onPick(mod)}
          >
            <span className="row-text">
              <span className="offer-name">
                <ModName mod={mod} />
                {mod.polarity && (
                  <span className="hint">
                    {Math.abs(listedDrain(atMaxRank(mod)))}
                    <PolarityIcon polarity={mod.polarity} />
                  </span>
                )}
              </span>
              <span className="hint">
                <ModText item={atMaxRank(mod)} />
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
              disabled={!inventory}
              isOwned={inventory !== undefined && ownedRank(inventory, mod) !== null}
              onChange={(isOwned) => setModOwned(mod, isOwned)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
