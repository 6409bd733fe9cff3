import { Link } from "@tanstack/react-router";
import type { ComponentType, ReactNode } from "react";
import { listRecentBuilds } from "#db/last-builds.ts";
import { usePageTitle } from "../shell/page-title.ts";
import { useStored } from "../storage/reading.ts";
import type { BrowserProps } from "./item-browser.tsx";
import { type BuildKind, kindAt, linkTo } from "./link-to.ts";
import { RecentBuilds } from "./recent-builds.tsx";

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
      <header className="list-header">
        <h1>{title}</h1>
        {action}
      </header>
      {Array.isArray(recent) && recent.length > 0 && <RecentBuilds builds={recent} />}
      <Browser renderRow={linkRow} />
    </div>
  );
}
