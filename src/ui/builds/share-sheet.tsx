import { useLingui } from "@lingui/react/macro";
import { pathOf } from "#engine/links/address.ts";
import { type AnyBuild, encodeBuild } from "#engine/links/any-build.ts";
import { LinkSheet } from "../components/link-sheet.tsx";
import { useGame } from "../game/use-game.ts";
import { buildText } from "./build-text.ts";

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
