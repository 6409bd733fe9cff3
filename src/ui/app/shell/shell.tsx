import { startServiceWorker } from "#ui/shared/device/updates.ts";
import "./shell.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link, Outlet, useMatches, useSearch } from "@tanstack/react-router";
import { Menu } from "lucide-react";
import { lazy, type MouseEvent, useEffect, useState } from "react";
import { Optional } from "#ui/shared/components/optional.tsx";
import { Sheet } from "#ui/shared/components/sheet-on-demand.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import { wakeReminders } from "#ui/world/reminders/start.ts";
import { Notices } from "../notices/notices.tsx";
import { SearchBox } from "../search/search-box.tsx";
import { Navigation } from "./navigation.tsx";
import { ToastList } from "./toast-list.tsx";
import { useHasSettled } from "./use-has-settled.ts";

const MiniClock = lazy(async () => ({
  default: (await import("#ui/world/clocks/mini-clock.tsx")).MiniClock,
}));

/** Following the fragment would add a history entry without the builder's config, and reopen the build. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  const content = document.getElementById("content");
  // Removed on blur, so that clicking the page does not focus it.
  content?.setAttribute("tabindex", "-1");
  content?.addEventListener("blur", () => content.removeAttribute("tabindex"), { once: true });
  content?.focus();
}

function Header({ hasClock, hasSettled }: { hasClock: boolean; hasSettled: boolean }) {
  return (
    <header className="shell-header">
      {/* biome-ignore lint/a11y/useValidAnchor: it still leads to its fragment's element */}
      <a className="button skip-link" href="#content" onClick={skipToContent}>
        <Trans>Skip to content</Trans>
      </a>
      <Link to="/" className="logo" aria-label="Voidsmith">
        <GameIcon name="logo" size={2} />
        <span>Voidsmith</span>
      </Link>
      <SearchBox />
      {hasClock && (
        <div className="header-clock">
          <Optional>{hasSettled && <MiniClock />}</Optional>
        </div>
      )}
    </header>
  );
}

function Tabs() {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  const closeMenu = () => setOpen(false);
  return (
    <Navigation look="tabs">
      <button
        type="button"
        className="menu-button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Menu aria-hidden size={20} />
        <Trans>More</Trans>
      </button>
      {isOpen && (
        <Sheet title={t`More`} onClose={closeMenu}>
          <Navigation look="menu" onNavigate={closeMenu} />
        </Sheet>
      )}
    </Navigation>
  );
}

export function Shell() {
  const isEmbedded = useSearch({ from: "__root__", select: ({ view }) => view === "iframe" });
  const isIndexPage = useMatches({
    select: (matches) => matches.some(({ staticData }) => staticData.isIndexPage),
  });
  const isHome = useMatches({ select: (matches) => matches.at(-1)?.routeId === "/" });
  const hasSettled = useHasSettled();
  useEffect(() => {
    // It checks the whole offline copy, which would hold up the files that the page waits for.
    if (hasSettled) startServiceWorker();
  }, [hasSettled]);
  useEffect(() => {
    if (hasSettled) wakeReminders(!isIndexPage).catch(console.error);
  }, [hasSettled, isIndexPage]);
  return (
    <div className="shell" data-layout={isEmbedded ? "embedded" : isIndexPage ? "index" : "tool"}>
      {!isEmbedded && <Header hasClock={!isIndexPage && !isHome} hasSettled={hasSettled} />}
      {!isEmbedded && !isIndexPage && <Navigation look="side" />}
      <main id="content">
        {!isEmbedded && <Notices />}
        <Outlet />
      </main>
      {!isEmbedded && <Tabs />}
      <ToastList />
    </div>
  );
}
