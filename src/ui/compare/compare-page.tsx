import { Trans, useLingui } from "@lingui/react/macro";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Columns3, Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { readCompared, writeCompared } from "#db/compared.ts";
import { MAX_COMPARED } from "#engine/compare.ts";
import { anyBuildAt } from "../builds/any-build.ts";
import { BuildPicker } from "../builds/build-picker.tsx";
import { kindAt } from "../builds/link-to.ts";
import { Button } from "../components/button.tsx";
import { EmptyState, Notice } from "../components/surfaces.tsx";
import { useGame } from "../game/use-game.ts";
import { usePageTitle } from "../shell/page-title.ts";
import { joinCompared, splitCompared } from "./compared.ts";
import { type Column, ComparisonTable } from "./comparison-table.tsx";

export function ComparePage() {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const navigate = useNavigate({ from: "/compare" });
  const inAddress = useSearch({ from: "/compare", select: (search) => search.builds });
  const builds = inAddress ?? joinCompared(readCompared());
  const [isAdding, setAdding] = useState(false);
  usePageTitle(t`Compare`);

  useEffect(() => {
    writeCompared(splitCompared(builds).slice(0, MAX_COMPARED));
    if (inAddress === undefined && builds) void navigate({ search: { builds }, replace: true });
  }, [builds, inAddress, navigate]);

  const addresses = [...new Set(splitCompared(builds))];
  const columns = addresses.slice(0, MAX_COMPARED).flatMap((address): Column | [] => {
    const decoded = anyBuildAt(catalogue, address);
    return decoded.ok ? { address, ...decoded.value } : [];
  });
  const shown = columns.map(({ address }) => address);
  const show = (next: string[]) =>
    navigate({ search: { builds: joinCompared(next) }, resetScroll: false });

  const addButton = (
    <Button
      look="primary"
      icon={Plus}
      disabled={columns.length >= MAX_COMPARED}
      onClick={() => setAdding(true)}
    >
      <Trans>Add a build</Trans>
    </Button>
  );
  return (
    <div className="stack">
      {shown.length < addresses.length && (
        <Notice>
          <Trans>
            Some builds of this link are left out: their item is unknown, or there are more than{" "}
            {MAX_COMPARED}.
          </Trans>
        </Notice>
      )}
      {columns.length === 0 ? (
        <EmptyState icon={Columns3} title={<Trans>Compare builds</Trans>}>
          <p className="muted">
            <Trans>
              Put up to {MAX_COMPARED} builds or weapons side by side, with the differences marked.
            </Trans>
          </p>
          {addButton}
        </EmptyState>
      ) : (
        <>
          <header className="compare-header">
            <h1>
              <Trans>Compare</Trans>
            </h1>
            {addButton}
          </header>
          <ComparisonTable
            columns={columns}
            onRemove={(address) => show(shown.filter((other) => other !== address))}
          />
          <p className="hint">
            <Trans>
              Dealt figures, each in its own build's fight. Changes are against the first build.
            </Trans>
          </p>
        </>
      )}
      {isAdding && (
        <BuildPicker
          title={t`Add a build`}
          firstTab={kindAt(shown[0] ?? "") === "weapon" ? "weapon" : "unit"}
          onClose={() => setAdding(false)}
          onPick={(address) => {
            setAdding(false);
            void show([...shown, address]);
          }}
        />
      )}
    </div>
  );
}
