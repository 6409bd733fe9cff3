import { useLingui } from "@lingui/react/macro";
import type { AnyBuild } from "#engine/model/builds/any-build.ts";
import { itemName } from "#ui/game/builds/any-build.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { useHistory } from "#ui/shared/undo/history.ts";
import type { Filler } from "./auto-fill/use-auto-fill.ts";
import { useAutoFill } from "./auto-fill/use-auto-fill.ts";
import { useConfigs } from "./configs/use-configs.ts";
import type { Visit } from "./configs/use-visit.ts";

/** What every builder does while it is open: it names the page, keeps its config and can run Auto-fill. */
export function useBuilder<Own extends AnyBuild>(visit: Visit<Own>, filler: Filler<Own>) {
  const { t } = useLingui();
  const { step: build } = useHistory(visit.history);
  const name = itemName(build, useGame().names);
  usePageTitle(t`${name} Build`);
  const configs = useConfigs(visit, build);
  return { visit, build, configs, autoFill: useAutoFill(visit.history, filler, configs.config) };
}
