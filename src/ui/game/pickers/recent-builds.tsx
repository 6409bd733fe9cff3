import "./browser.css";
import { Trans } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import type { StoredBuild } from "#db/database.ts";
import { BuildSummary } from "../builds/build-summary.tsx";
import { linkTo } from "../builds/link-to.ts";

export const RecentBuilds = ({ builds }: { builds: readonly StoredBuild[] }) => (
  <section className="stack">
    <h2 className="eyebrow">
      <Trans>Recent</Trans>
    </h2>
    <ul className="item-grid">
      {builds.map((stored) => (
        <li key={stored.weaponId}>
          <Link className="row" {...linkTo(stored.address)}>
            <BuildSummary stored={stored} />
          </Link>
        </li>
      ))}
    </ul>
  </section>
);
