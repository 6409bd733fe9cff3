import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Info } from "lucide-react";
import { type AnyBuild, isUnitBuild } from "#engine/links/any-build.ts";
import { useGame } from "../game/use-game.ts";
import { GameIcon } from "../icons/game-icon.tsx";
import { itemIcon, itemName } from "./any-build.ts";

/** A weapon's title leads to its info page. */
export function BuildTitle({ build, facts }: { build: AnyBuild; facts: readonly string[] }) {
  const { t } = useLingui();
  const { names } = useGame();
  const content = (
    <>
      <GameIcon name={itemIcon(build)} size={2.5} color="var(--accent)" />
      <div>
        <h1>{itemName(build, names)}</h1>
        <p className="hint">
          {[...new Set(facts)].join(" · ")}{" "}
          {!isUnitBuild(build) && <Info role="img" aria-label={t`Weapon info`} size={16} />}
        </p>
      </div>
    </>
  );
  if (isUnitBuild(build)) return <div className="builder-title">{content}</div>;
  return (
    <Link
      className="builder-title"
      to="/info/$"
      params={{ _splat: build.weapon.id }}
      preload={false}
    >
      {content}
    </Link>
  );
}
