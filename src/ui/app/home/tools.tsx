import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { TileText } from "#ui/shared/components/tile.tsx";
import { ENTRIES } from "../shell/navigation.tsx";

const PURPOSES = new Map([
  ["/alerts", msg`When night falls, fissures, sorties and reminders.`],
  ["/riven", msg`Scan a card to see what it adds and what it sells for.`],
  ["/weapon", msg`Damage, time to kill, and the best eight mods.`],
  ["/warframe", msg`Warframes, their abilities, and companions.`],
  ["/music", msg`Write, import and practise Shawzin songs.`],
  ["/palette", msg`Find any colour in the palettes that you own.`],
]);

export function Tools() {
  const { t } = useLingui();
  return (
    <ul className="tile-list">
      {ENTRIES.map(({ to, icon, label }) => {
        const purpose = PURPOSES.get(to);
        return (
          purpose && (
            <li key={to}>
              <Link to={to} className="tile">
                <TileText icon={icon} title={t(label)}>
                  {t(purpose)}
                </TileText>
              </Link>
            </li>
          )
        );
      })}
    </ul>
  );
}
