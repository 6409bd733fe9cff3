import { Trans, useLingui } from "@lingui/react/macro";
import type { ModDrops } from "#engine/model/catalogue/drops.ts";
import type { ModOffers, Offer } from "#engine/model/catalogue/mod-sources.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { decodeJson } from "#net/decode-json.ts";
import { loadFile } from "#ui/game/data/data-file.ts";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { DropList } from "./drop-list.tsx";
import { MOD_SOURCE_LABELS } from "./source-labels.ts";

type Tables = [ModOffers, ModDrops];

let loading: Promise<Tables> | undefined;

/** One load serves every row. A failure is forgotten, so that the next list tries again. */
function loadTables(): Promise<Tables> {
  loading ??= Promise.all([
    loadFile("mod-offers", decodeJson<ModOffers>),
    loadFile("mod-drops", decodeJson<ModDrops>),
  ]).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

function OfferList({ offers }: { offers: readonly Offer[] }) {
  const { t } = useLingui();
  return offers.map(({ source, requires }) => (
    <span key={`${source} ${requires}`} className="drop">
      {t(MOD_SOURCE_LABELS[source])}
      {requires && <span lang="en"> · {requires}</span>}
    </span>
  ));
}

/** Where to get a mod that changes a weapon: who sells or awards it, then where it drops. */
export function ModSource({ mod }: { mod: Pick<Mod, "key"> }) {
  const tables = useLoaded(loadTables);
  if (tables === undefined) return null;
  if (!tables) return <Trans>The drop tables could not be loaded.</Trans>;
  const offers = tables[0][mod.key] ?? [];
  const drops = tables[1][mod.key] ?? [];
  if (offers.length + drops.length === 0) return <Trans>Source unknown</Trans>;
  return (
    <>
      <OfferList offers={offers} />
      <DropList drops={drops} />
    </>
  );
}
