import "#ui/shared/theme/tokens.css";
import "#ui/shared/theme/base.css";
import "#ui/shared/components/controls.css";
import "#ui/shared/components/surfaces.css";
import { i18n } from "@lingui/core";
import { I18nProvider } from "@lingui/react";
import { RouterProvider } from "@tanstack/react-router";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { wakeSync } from "#ui/account/sync/start.ts";
import { watchInstall } from "#ui/shared/device/install.ts";
import { ignoreStraySecondTaps } from "#ui/shared/hooks/double-taps.ts";
import { startLanguage } from "#ui/shared/i18n/language.ts";
import { trackOutsideLinks, trackPageView } from "#ui/shared/operator/analytics.ts";
import { hasStoredAnything } from "#ui/shared/storage/has-stored.ts";
import { loadSettings, startSettings } from "#ui/shared/storage/settings.ts";
import { withdrawUndo } from "#ui/shared/undo/offer-undo.ts";
import { router } from "./router.ts";

startSettings();
watchInstall();
ignoreStraySecondTaps();
trackOutsideLinks();
// After a link in a sheet, the page can be drawn before the address bar has changed.
router.subscribe("onRendered", () => trackPageView(router.history.location.pathname));

const pageOf = (location?: { pathname: string }) => location?.pathname.split("/")[1];
router.subscribe("onBeforeNavigate", ({ fromLocation, toLocation }) => {
  if (pageOf(fromLocation) !== pageOf(toLocation)) withdrawUndo();
});

async function start(): Promise<void> {
  const languageReady = startLanguage();
  // The route's code and data load while the language does.
  void router.load();
  await languageReady;
  const root = document.getElementById("root");
  // `start-check.js` removes the element in a browser that is too old.
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <RouterProvider router={router} />
      </I18nProvider>
    </StrictMode>,
  );
  // A first visit has no stored settings, so it does not load the database.
  void hasStoredAnything().then((hasAny) => (hasAny ? loadSettings() : undefined));
  wakeSync();
}

void start();
