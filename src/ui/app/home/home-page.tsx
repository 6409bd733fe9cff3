import "./home.css";
import { useLingui } from "@lingui/react/macro";
import { getRouteApi } from "@tanstack/react-router";
import { useSnapshot } from "valtio";
import { install } from "#ui/shared/device/install.ts";
import { offline } from "#ui/shared/device/updates.ts";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { SmallPrint } from "../about/small-print.tsx";
import { InstallPanel } from "../install/install-panel.tsx";
import { useHasSettled } from "../shell/use-has-settled.ts";
import { FirstSteps } from "./first-steps.tsx";
import { loadToday } from "./load-today.ts";

const route = getRouteApi("/");

/** The search above it is the header's. */
export function HomePage() {
  const { t } = useLingui();
  usePageTitle();
  const [loaded, late] = [route.useLoaderData(), useLoaded(loadToday)];
  const today = loaded ?? late;
  const [{ isInstalled }, { copy }] = [useSnapshot(install), useSnapshot(offline)];
  const hasSettled = useHasSettled();
  return (
    <div className="stack home">
      <h1 className="visually-hidden">{t`Home`}</h1>
      <FirstSteps />
      {today && <today.Today />}
      {today !== undefined && hasSettled && (
        <>
          {!(isInstalled && copy === "whole") && <InstallPanel />}
          <SmallPrint />
        </>
      )}
    </div>
  );
}
