import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { useMemo } from "react";
import { rankFrames } from "#engine/model/arsenal/on-offer.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { useAbilities } from "#ui/game/data/abilities.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { OwnCheck } from "#ui/game/owning/own-check.tsx";
import { setFamilyOwned, useOwnedItems } from "#ui/game/owning/use-owned-items.ts";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { ComingWeeks } from "../../panels/circuit.tsx";
import { readMainWeapon } from "../advice/frame-help.ts";
import { FrameGain } from "./frame-gain.tsx";

/** The Circuit's frames, best first as of when the sheet opened. */
export function Frames({ offered }: { offered: readonly string[] }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { term } = useAbilities();
  const items = useOwnedItems();
  const weapon = useLoaded(() => readMainWeapon(catalogue), [catalogue]);
  const ranked = items ? rankFrames(catalogue, offered, items) : [];
  // biome-ignore lint/correctness/useExhaustiveDependencies: a mark must not move its row
  const order = useMemo(() => ranked.map(({ name }) => name), [offered.join(), ranked.length]);
  const statuses = {
    lacking: t`New to you`,
    hasVariant: t`You own a variant; this one still gives mastery`,
    owned: t`Owned`,
  };
  return (
    <>
      <p className="hint">
        <Trans>
          You can earn the blueprints of one. Those that you lack come first, then the most used.
        </Trans>
      </p>
      <ol className="rows week-offers">
        {ranked
          .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
          .map(({ name: english, itemId, status, usage, helminth }) => {
            const name = names.item(english);
            const ability = helminth && term(helminth);
            return (
              <li key={english}>
                <span className="row-text">
                  <span>
                    {itemId ? <Link {...linkTo(itemId)}>{name}</Link> : name}{" "}
                    {usage !== undefined && <span className="tag">{t`Much used`}</span>}
                  </span>
                  <span className="hint">{statuses[status]}</span>
                  {ability && <span className="hint">{t`Gives the Helminth ${ability}`}</span>}
                  {weapon && <FrameGain frame={english} weapon={weapon} />}
                </span>
                {itemId && (
                  <OwnCheck
                    name={name}
                    isOwned={status === "owned"}
                    onChange={(isOwned) => setFamilyOwned(itemId, isOwned)}
                  />
                )}
              </li>
            );
          })}
      </ol>
      <ComingWeeks prizes="frames" />
    </>
  );
}
