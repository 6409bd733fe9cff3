import { useRouter } from "@tanstack/react-router";
import { useEffect, useRef } from "react";
import { writeLastBuild } from "#db/last-builds.ts";
import { writePolarities } from "#db/polarities.ts";
import { formatAddress } from "#engine/links/address.ts";
import { type AnyBuild, encodeBuild } from "#engine/links/any-build.ts";
import { save } from "../storage/saving.ts";
import { linkTo } from "./link-to.ts";
import { itemIdOf, storedAddressOf } from "./stored.ts";

/** Safari allows 100 changes of address in 10 s, and a slider makes more. */
const ADDRESS_DELAY_MILLISECONDS = 120;

/** Keeps the build in the address bar. `onWrite` hears of each address first, to tell it from a link that was followed. */
export function useKeepInAddress(build: AnyBuild, onWrite: (address: string) => void): void {
  const router = useRouter();
  useEffect(() => {
    const from = router.latestLocation.pathname;
    const timer = setTimeout(() => {
      if (router.latestLocation.pathname !== from) return;
      const address = formatAddress(encodeBuild(build));
      onWrite(address);
      void router.navigate({
        ...linkTo(address),
        search: true,
        replace: true,
        resetScroll: false,
      });
    }, ADDRESS_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [router, build, onWrite]);
}

/** Stores each edit as the item's last build. Merely opening someone's link replaces nothing. */
export function useKeepAsLast(build: AnyBuild): void {
  const stored = useRef(build);
  const hasFailed = useRef(false);
  useEffect(() => {
    const before = stored.current;
    stored.current = build;
    if (before === build) return;

    const [id, { polarities }] = [itemIdOf(build), build];
    if (polarities !== before.polarities) void save(() => writePolarities(id, polarities));
    const write = () => writeLastBuild(id, storedAddressOf(build));
    // One message is enough; the writes go on in case storage comes back.
    if (hasFailed.current) write().catch(() => {});
    else {
      void save(write).then((isSaved) => {
        hasFailed.current = !isSaved;
      });
    }
  }, [build]);
}
