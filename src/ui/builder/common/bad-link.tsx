import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { SearchX } from "lucide-react";
import { formatAddress, parseAddress } from "#engine/links/address.ts";
import type { LinkProblem } from "#engine/links/read-code.ts";
import { MAX_PATTERN_LENGTH } from "#engine/search/typos.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeLinkLimit } from "#ui/game/labels/describe-effects.ts";
import { unitEntries, weaponEntries } from "#ui/game/search/entries.ts";
import { matcherOf } from "#ui/game/search/matching.ts";
import { EmptyState } from "#ui/shared/components/surfaces.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";

const NEAR_MATCHES = 5;

function NearMatches({ address }: { address: string }) {
  const { t } = useLingui();
  const game = useGame();
  const { route, id, code } = parseAddress(address);
  const name = id.replaceAll("_", " ").slice(0, MAX_PATTERN_LENGTH);
  const match = matcherOf([...(route ? unitEntries(game) : weaponEntries(game))], game.names);
  // Where the whole name finds nothing, one of its words still may.
  const near = [name, ...name.split(" ")].map(match).find((matches) => matches.length > 0) ?? [];
  return (
    <>
      <p className="muted">
        {route
          ? t`No Warframe or companion is called “${name}”.`
          : t`No weapon is called “${name}”.`}{" "}
        {near.length > 0 && <Trans>Did you mean one of these?</Trans>}
      </p>
      <div className="cluster">
        {near.slice(0, NEAR_MATCHES).map(({ item }) => (
          <Link
            key={item.key}
            className="button"
            {...linkTo(formatAddress({ ...parseAddress(item.address), code }))}
          >
            {item.name}
          </Link>
        ))}
      </div>
    </>
  );
}

export function BadLink({ address, problem }: { address: string; problem: LinkProblem }) {
  const { t } = useLingui();
  const { route } = parseAddress(address);
  const unknown = route ? t`Can not find special warframe` : t`Can not find special weapon`;
  const title = problem === "tooLong" ? describeLinkLimit() : unknown;
  usePageTitle(title);
  return (
    <EmptyState icon={SearchX} title={title}>
      {problem === "unknownItem" && <NearMatches address={address} />}
      <Link to={route ? "/warframe" : "/weapon"} className="button primary">
        {route ? <Trans>Pick a Warframe</Trans> : <Trans>Pick a weapon</Trans>}
      </Link>
    </EmptyState>
  );
}
