import { plural } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { ListFilter } from "lucide-react";
import { useEffect, useState } from "react";
import { useSnapshot } from "valtio";
import { isBeforeSteelPath } from "#engine/model/arsenal/stages.ts";
import { listFissures, quickestFirst } from "#engine/world/fissures.ts";
import type { Fissure } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Sheet } from "#ui/shared/components/sheet-on-demand.ts";
import { useWorldState } from "../feed/feed.ts";
import { startPolling } from "../feed/polling.ts";
import { FissureFilters, isNarrowed, tierTint } from "../panels/fissure-parts.tsx";
import { changeFissureFilter, preferences } from "../panels/preferences.ts";
import { useSection } from "../panels/section.tsx";
import { Countdown, Updated } from "../time/countdown.tsx";
import { checklist } from "../week/list/store.ts";

function FissureCard({ fissure }: { fissure: Fissure }) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const kind = fissure.isSteelPath ? t`Steel Path` : fissure.isRailjack && t`Railjack`;
  return (
    <li>
      <Link to="/alerts" hash="fissures" style={tierTint(fissure.tier)}>
        <strong>
          <span className="tinted">{name(fissure.tier)}</span> {name(fissure.type)}
        </strong>
        <span>{name(fissure.node)}</span>
        <span>
          <Countdown to={fissure.expiry} /> {kind && <em>{kind}</em>}
        </span>
      </Link>
    </li>
  );
}

function Status({
  section,
  count,
}: {
  section: ReturnType<typeof useSection<"fissures">>;
  count: number;
}) {
  const { t } = useLingui();
  const state = useWorldState();
  if (!state) return section.isLoading ? t`Loading events…` : t`They need a network.`;
  const found =
    section.entries.length === 0
      ? t`None known`
      : plural(count, { 0: "None fits your filter", other: "# open" });
  return (
    <>
      {found} · <Updated at={section.keptFrom ?? state.timestamp} />
    </>
  );
}

/** The fissures that pass the same filter as on the Events page. */
export function FissureStrip() {
  const { t } = useLingui();
  const section = useSection("fissures");
  const filter = useSnapshot(preferences).fissures;
  const [isFiltering, setFiltering] = useState(false);
  const isEarly = isBeforeSteelPath(useSnapshot(checklist).stored.preset);
  const isSteelPath = filter.isSteelPath ?? (isEarly ? false : undefined);
  const fissures = quickestFirst(listFissures(section.entries, { ...filter, isSteelPath }));
  const status = (
    <p className="hint">
      <Status section={section} count={fissures.length} />
    </p>
  );
  useEffect(startPolling, []);
  return (
    <>
      <header>
        <div>
          <h2>{t`Void fissures`}</h2>
          {status}
        </div>
        <Button
          className="chip"
          icon={ListFilter}
          aria-haspopup="dialog"
          data-narrowed={isNarrowed(filter)}
          onClick={() => setFiltering(true)}
        >
          {isNarrowed(filter) ? t`Filtered` : t`Filter`}
        </Button>
      </header>
      {fissures.length > 0 && (
        <ul className="now-fissures" aria-label={t`Void fissures`}>
          {fissures.map((fissure) => (
            <FissureCard key={fissure.id} fissure={fissure} />
          ))}
        </ul>
      )}
      {isFiltering && (
        <Sheet title={t`Your fissures`} onClose={() => setFiltering(false)}>
          <FissureFilters
            filter={filter}
            fissures={section.entries}
            onChange={changeFissureFilter}
          />
          {status}
        </Sheet>
      )}
    </>
  );
}
