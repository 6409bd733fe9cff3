import { Navigate, useParams } from "@tanstack/react-router";
import { fromVersion1 } from "#engine/rivens/card/riven-link.ts";
import { useGame } from "#ui/game/data/use-game.ts";

/** Redirects a riven link from before December 2019 to today's link. */
export function OldRivenLink() {
  const { catalogue } = useGame();
  const { _splat: code = "" } = useParams({ strict: false });
  return <Navigate to="/riven/$" params={{ _splat: fromVersion1(catalogue, code) }} replace />;
}
