import "./shell.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link, Outlet, useMatches, useSearch } from "@tanstack/react-router";
import { Menu } from "lucide-react";
import { lazy, type MouseEvent, useEffect } from "react";
import { Optional } from "#ui/shared/components/optional.tsx";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import { showToast } from "#ui/shared/toasts.ts";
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
  // The dialog library is a twentieth of the first screen's script, so it waits until the menu is opened.
  const {
    answer: sheets,
    start: openMenu,
    cancel: closeMenu,
  } = useJob([], () => import("#ui/shared/components/sheet.tsx"), {
    onRequest: true,
    onFailure: () =>
      showToast({
        tone: "bad",
        text: t`It is not on this device yet, and the download did not work. Check your connection.`,
      }),
  });
  return (
    <Navigation look="tabs">
      <button
        type="button"
        className="menu-button"
        aria-haspopup="dialog"
        onClick={() => sheets || openMenu()}
      >
        <Menu aria-hidden size={20} />
        <Trans>More</Trans>
      </button>
      {sheets && (
        <sheets.Sheet title={t`More`} onClose={closeMenu}>
          <Navigation look="menu" onNavigate={closeMenu} />
        </sheets.Sheet>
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
