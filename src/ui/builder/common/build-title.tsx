import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Info } from "lucide-react";
import { useEffect } from "react";
import { noteOpened } from "#db/local/opened.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import { itemName } from "#ui/game/builds/any-build.ts";
import { itemIdOf } from "#ui/game/builds/stored.ts";
import { useGame } from "#ui/game/data/use-game.ts";

/** A weapon's title leads to its info page. */
export function BuildTitle({ build }: { build: AnyBuild }) {
  const { t } = useLingui();
  const { names } = useGame();
  const itemId = itemIdOf(build);
  useEffect(() => noteOpened(itemId), [itemId]);
  const title = <h1>{itemName(build, names)}</h1>;
  if (isUnitBuild(build)) return <div className="builder-title">{title}</div>;
  return (
    <Link
      className="builder-title"
      to="/info/$"
      params={{ _splat: build.weapon.id }}
      preload={false}
    >
      {title}
      <Info role="img" aria-label={t`Weapon info`} size={16} />
    </Link>
  );
}
