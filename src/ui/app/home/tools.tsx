import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { TileText } from "#ui/shared/components/tile.tsx";
import { ENTRIES } from "../shell/navigation.tsx";

export function Tools() {
  const { t } = useLingui();
  return (
    <ul className="tile-list">
      {ENTRIES.filter((entry) => "purpose" in entry).map(({ to, icon, label, purpose }) => (
        <li key={to}>
          <Link to={to} className="tile">
            <TileText icon={icon} title={t(label)}>
              {t(purpose)}
            </TileText>
          </Link>
        </li>
      ))}
    </ul>
  );
}
