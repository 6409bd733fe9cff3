import { useLingui } from "@lingui/react/macro";
import type { Riven } from "#engine/riven/riven.ts";
import { rivenPath } from "#engine/riven/riven-link.ts";
import { tradeText } from "#engine/riven/trade-text.ts";
import { LinkSheet } from "../components/link-sheet.tsx";
import { useGame } from "../game/use-game.ts";

export function ShareRiven({ riven, onClose }: { riven: Riven; onClose(): void }) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  return (
    <LinkSheet
      path={rivenPath(rivens, riven)}
      text={{ label: t`Copy trade text`, of: () => tradeText(rivens, riven) }}
      onClose={onClose}
    />
  );
}
