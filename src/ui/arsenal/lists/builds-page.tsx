import "./lists.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Bookmark } from "lucide-react";
import { useMemo } from "react";
import type { SavedBuild } from "#db/database.ts";
import { listSavedBuilds } from "#db/player/saved-builds.ts";
import { nameInAddress, nameOfItem } from "#ui/game/builds/any-build.ts";
import { BuildsUnavailable, SavedBuildRow } from "#ui/game/builds/saved-build-list.tsx";
import { useGame } from "#ui/game/data/use-game.ts";
import { matcherOf } from "#ui/game/search/matching.ts";
import { GrowingList } from "#ui/shared/components/growing-list.tsx";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { useRememberedForBack } from "#ui/shared/hooks/use-remembered.ts";
import { compareNames } from "#ui/shared/i18n/format.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import { ArsenalPage } from "../common/arsenal-page.tsx";

function Builds({ builds }: { builds: readonly SavedBuild[] }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const [text, setText] = useRememberedForBack("builds text", "");
  const { rows, match } = useMemo(() => {
    const all = builds
      .toSorted((a, b) => compareNames(a.name, b.name))
      .map((saved) => ({
        saved,
        name: saved.name,
        alias: `${nameOfItem(catalogue, saved.weaponId, names)} · ${nameInAddress(saved.address)}`,
        tags: "",
      }));
    return { rows: all, match: matcherOf(all, names) };
  }, [builds, catalogue, names]);
  const found = text.trim() ? match(text).map(({ item }) => item) : rows;
  return (
    <div className="stack narrow-page">
      <SearchInput label={t`Search by name or item`} value={text} onChange={setText} />
      {found.length === 0 && <p className="hint">{t`Nothing matches.`}</p>}
      <GrowingList label={t`Saved builds`} className="rows" rows={found}>
        {({ saved }) => <SavedBuildRow key={saved.id} build={saved} />}
      </GrowingList>
    </div>
  );
}

const NoBuilds = () => (
  <div className="no-builds">
    <Bookmark aria-hidden size={44} />
    <h2>
      <Trans>No saved builds yet.</Trans>
    </h2>
    <p className="muted">
      <Trans>Choose Save in any build's menu to keep it here under a name.</Trans>
    </p>
    <Link to="/weapon" className="button primary">
      <Trans>Pick a weapon</Trans>
    </Link>
  </div>
);

export function BuildsPage() {
  const { t } = useLingui();
  const builds = useStored(() => listSavedBuilds());
  return (
    <ArsenalPage title={t`Saved builds`}>
      {builds === undefined && <Loading />}
      {builds === "unavailable" && <BuildsUnavailable />}
      {Array.isArray(builds) && (builds.length > 0 ? <Builds builds={builds} /> : <NoBuilds />)}
    </ArsenalPage>
  );
}
