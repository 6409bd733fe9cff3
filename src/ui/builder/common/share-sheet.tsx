import { useLingui } from "@lingui/react/macro";
import { pathOf } from "#engine/links/address.ts";
import { encodeBuild } from "#engine/links/any-build.ts";
import type { AnyBuild } from "#engine/model/builds/any-build.ts";
import { buildText } from "#ui/game/builds/build-text.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { LinkSheet } from "#ui/shared/components/link-sheet.tsx";

export function ShareSheet({ build, onClose }: { build: AnyBuild; onClose(): void }) {
  const { t } = useLingui();
  const { names } = useGame();
  return (
    <LinkSheet
      path={pathOf(encodeBuild(build))}
      text={{ label: t`Copy as text`, of: (url) => buildText(build, names, url) }}
      onClose={onClose}
    />
  );
}
