import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { writeHasIncarnon, writeOwned } from "#db/player/items.ts";
import type { AdapterOffer } from "#engine/model/arsenal/on-offer.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeGoalScore } from "#ui/game/labels/describe-goal.ts";
import { OwnCheck } from "#ui/game/owning/own-check.tsx";
import { useOwnedItems } from "#ui/game/owning/use-owned-items.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { RowText } from "#ui/shared/components/rows.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { save } from "#ui/shared/storage/saving.ts";
import { ComingWeeks } from "../../panels/circuit.tsx";
import { AdapterGain } from "../list/adapter-gain.tsx";
import type { Week } from "../list/use-week.ts";

function Adapter({
  offer,
  isWorking,
  onMark,
}: {
  offer: AdapterOffer;
  isWorking: boolean;
  onMark(): void;
}) {
  const { t } = useLingui();
  const { names } = useGame();
  const items = useOwnedItems();
  const { family, weapon, scores } = offer;
  if (!weapon)
    return (
      <li>
        <RowText title={names.item(family)}>{isWorking && t`Working it out…`}</RowText>
      </li>
    );
  const name = names.item(weapon.name);
  const item = items?.get(weapon.id);
  const isInstalled = item?.hasIncarnon === true;
  function mark(write: () => Promise<unknown>): void {
    onMark();
    void save(write);
  }
  return (
    <li data-stale={isWorking}>
      <span className="row-text">
        <span>
          <Link {...linkTo(weapon.id)}>{name}</Link> {!isInstalled && <AdapterGain offer={offer} />}
        </span>
        <span className="hint">
          {isInstalled
            ? t`You have this adapter`
            : scores
              ? `${describeGoalScore("kill", scores.before)} → ${describeGoalScore("kill", scores.after)}`
              : isWorking
                ? t`Working it out…`
                : t`No build could be found`}
        </span>
      </span>
      {item && (
        <Button
          className="chip"
          aria-label={isInstalled ? t`Installed: ${name}` : t`Mark installed: ${name}`}
          aria-pressed={isInstalled}
          onClick={() => mark(() => writeHasIncarnon(weapon.id, !isInstalled))}
        >
          {isInstalled ? t`Installed` : t`Mark installed`}
        </Button>
      )}
      <OwnCheck
        name={name}
        isOwned={item !== undefined}
        onChange={(isOwned) => mark(() => writeOwned(weapon.id, isOwned))}
      />
    </li>
  );
}

/** The week's Incarnon adapters, best first. Once the player marks one, the rows stay where they are. */
export function Adapters({ week: { adapters, advice } }: { week: Week }) {
  const [held, setHeld] = useState<string[]>();
  const ranked =
    advice.adapters ?? adapters.map((family): AdapterOffer => ({ family, status: "lacking" }));
  const offers = held
    ? ranked.toSorted((a, b) => held.indexOf(a.family) - held.indexOf(b.family))
    : ranked;
  return (
    <>
      <p className="hint">
        <Trans>
          You can earn two. Each shows the time a kill takes without and with it, in your fight and
          with your mods. A weapon that you lack counts half.
        </Trans>
      </p>
      {advice.status === "failed" && (
        <>
          <Notice>
            <Trans>The adapters could not be ranked.</Trans>
          </Notice>
          <Button onClick={advice.retry}>
            <Trans>Retry</Trans>
          </Button>
        </>
      )}
      <ol className="rows week-offers" aria-busy={advice.status === "working"}>
        {offers.map((offer) => (
          <Adapter
            key={offer.family}
            offer={offer}
            isWorking={advice.status === "working"}
            onMark={() => setHeld(offers.map(({ family }) => family))}
          />
        ))}
      </ol>
      <ComingWeeks prizes="adapters" />
    </>
  );
}
