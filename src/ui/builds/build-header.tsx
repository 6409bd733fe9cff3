import "./builder.css";
import { Trans } from "@lingui/react/macro";
import { useNavigate } from "@tanstack/react-router";
import { Bookmark, Columns3, Share2, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AnyBuild } from "#engine/links/any-build.ts";
import { comparedWith } from "../compare/compared.ts";
import { Button } from "../components/button.tsx";
import { BuildTitle } from "./build-title.tsx";
import type { Editing } from "./editor.ts";
import { SaveSheet } from "./save-sheet.tsx";
import { ShareSheet } from "./share-sheet.tsx";
import { type BuildAt, storedAddressOf } from "./stored.ts";

interface BuildHeaderProps<Own extends AnyBuild> extends Editing<Own> {
  buildAt: BuildAt<Own>;
  facts: readonly string[];
  renderBaseStats(onClose: () => void): ReactNode;
  /** Stands beside the title. */
  children?: ReactNode;
}

export function BuildHeader<Own extends AnyBuild>({
  build,
  edit,
  buildAt,
  facts,
  renderBaseStats,
  children,
}: BuildHeaderProps<Own>) {
  const navigate = useNavigate();
  const [sheet, setSheet] = useState<"save" | "share" | "baseStats">();
  const close = () => setSheet(undefined);
  return (
    <header className="builder-header">
      <BuildTitle build={build} facts={facts} />
      {children}
      <div className="builder-actions">
        <Button icon={Bookmark} onClick={() => setSheet("save")}>
          <Trans>Save</Trans>
        </Button>
        <Button icon={Share2} onClick={() => setSheet("share")}>
          <Trans>Share</Trans>
        </Button>
        <Button
          icon={Columns3}
          onClick={() =>
            navigate({ to: "/compare", search: { builds: comparedWith(storedAddressOf(build)) } })
          }
        >
          <Trans>Compare</Trans>
        </Button>
        <Button
          icon={SlidersHorizontal}
          data-marked={Object.keys(build.overrides).length > 0}
          onClick={() => setSheet("baseStats")}
        >
          <Trans>Base stats</Trans>
        </Button>
      </div>
      {sheet === "save" && (
        <SaveSheet build={build} edit={edit} buildAt={buildAt} onClose={close} />
      )}
      {sheet === "share" && <ShareSheet build={build} onClose={close} />}
      {sheet === "baseStats" && renderBaseStats(close)}
    </header>
  );
}
