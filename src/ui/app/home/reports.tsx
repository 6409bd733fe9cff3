import { GearGlance } from "#ui/arsenal/loadouts/gear-glance.tsx";
import { UpgradeGlance } from "#ui/arsenal/next/upgrade-glance.tsx";
import { RivensGlance } from "#ui/rivens/analyser/collection/rivens-glance.tsx";

/** Home's heavy part: it loads the catalogue, and brings what Home shows up to date. */
export const Reports = () => (
  <>
    <GearGlance />
    <UpgradeGlance />
    <RivensGlance />
  </>
);
