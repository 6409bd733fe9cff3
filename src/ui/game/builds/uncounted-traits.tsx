import { useLingui } from "@lingui/react/macro";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { UNCOUNTED_TRAITS } from "#ui/game/labels/uncounted-traits.ts";

/** What the weapon does that no figure counts, and why. Nothing for a weapon that is counted whole. */
export function UncountedTraits({ weapon }: { weapon: Weapon }) {
  const { t } = useLingui();
  return weapon.uncounted.map((id) => {
    const sentence = UNCOUNTED_TRAITS[id];
    return (
      sentence && (
        <p key={id} className="hint">
          {t(sentence)}
        </p>
      )
    );
  });
}
