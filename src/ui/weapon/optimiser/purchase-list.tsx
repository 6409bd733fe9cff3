import { Trans } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import type { Drop, ModDrops } from "#engine/catalogue/drops.ts";
import { relativeChange } from "#engine/numbers.ts";
import type { Found } from "#engine/optimiser/tasks.ts";
import { figureOf } from "#engine/optimiser/weapon/figure.ts";
import type { Purchase } from "#engine/optimiser/weapon/further.ts";
import type { Aim } from "#engine/optimiser/weapon/request.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { decodeJson } from "#net/decode-json.ts";
import { Change } from "../../components/change.tsx";
import { loadFile } from "../../game/data-file.ts";
import { DropList } from "../../game/drop-list.tsx";
import { useGame } from "../../game/use-game.ts";
import { describeFigure } from "./describe.ts";

function useModDrops() {
  const [drops, setDrops] = useState<ModDrops | "unavailable">();
  useEffect(() => {
    loadFile("mod-drops", decodeJson<ModDrops>).then(setDrops, () => setDrops("unavailable"));
  }, []);
  return drops;
}

function Places({ drops }: { drops: Drop[] | undefined }) {
  if (!drops) return <Trans>In no drop table: it is sold, earned or traded.</Trans>;
  return <DropList drops={drops} />;
}

export function PurchaseList({
  purchases,
  aim,
  winner,
}: {
  purchases: readonly Purchase[];
  aim: Aim;
  winner: Found<WeaponBuild>;
}) {
  const { names } = useGame();
  const drops = useModDrops();
  return (
    <ul className="rows purchases">
      {purchases.map(({ item: { mod }, ownedRank, build, score }) => {
        const { maxRank } = mod;
        return (
          <li key={mod.key} className="offer" data-rarity={mod.rarity}>
            <span className="row-text">
              <strong>{names.mod(mod)}</strong>
              <span className="hint">
                {ownedRank !== null ? (
                  <Trans>
                    Rank it up from {ownedRank} to {maxRank}.
                  </Trans>
                ) : drops === "unavailable" ? (
                  <Trans>The drop tables could not be loaded.</Trans>
                ) : (
                  drops && <Places drops={drops[mod.key]} />
                )}
              </span>
            </span>
            <span className="purchase-gain">
              <Change value={relativeChange(score, winner.score)} />
              <span className="hint">{describeFigure(aim, figureOf(build, aim))}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
