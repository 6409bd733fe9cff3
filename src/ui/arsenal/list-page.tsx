import { Link } from "@tanstack/react-router";
import type { ComponentType, ReactNode } from "react";
import { listRecentBuilds } from "#db/player/last-builds.ts";
import { type BuildKind, kindAt, linkTo } from "#ui/game/builds/link-to.ts";
import type { BrowserProps } from "#ui/game/pickers/item-browser.tsx";
import { RecentBuilds } from "#ui/game/pickers/recent-builds.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { useStored } from "#ui/shared/storage/reading.ts";

const RECENT_COUNT = 3;

const linkRow = (address: string, content: ReactNode) => (
  <Link className="row" {...linkTo(address)}>
    {content}
  </Link>
);

interface ListPageProps {
  title: string;
  kinds: readonly BuildKind[];
  browser: ComponentType<BrowserProps>;
  action?: ReactNode;
}

/** A builder's front page: the last builds, and everything that can be built. */
export function ListPage({ title, kinds, browser: Browser, action }: ListPageProps) {
  usePageTitle(title);
  const recent = useStored(
    () => listRecentBuilds(RECENT_COUNT, ({ address }) => kinds.includes(kindAt(address))),
    [],
  );
  return (
    <div className="stack">
      <header className="page-header">
        <h1>{title}</h1>
        {action}
      </header>
      {Array.isArray(recent) && recent.length > 0 && <RecentBuilds builds={recent} />}
      <Browser renderRow={linkRow} />
    </div>
  );
}
