import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Columns3, Crosshair, Dices, Gem, House, Settings, Shield, SunMoon } from "lucide-react";

/** A tool gets its entry here when it exists. A phone's tab bar shows the first four. */
const ENTRIES = [
  { to: "/", icon: House, label: msg`Home` },
  { to: "/alerts", icon: SunMoon, label: msg`Realtime Events` },
  { to: "/riven", icon: Gem, label: msg`Riven Analyzer` },
  { to: "/weapon", icon: Crosshair, label: msg`Weapon Builder` },
  { to: "/warframe", icon: Shield, label: msg`Tactics Builder` },
  { to: "/sim", icon: Dices, label: msg`Riven Simulator` },
  { to: "/compare", icon: Columns3, label: msg`Compare` },
  { to: "/setting", icon: Settings, label: msg`Settings` },
] as const;

const TAB_COUNT = 4;

export function Navigation({
  look,
  onNavigate,
}: {
  look: "side" | "tabs" | "menu";
  onNavigate?(): void;
}) {
  const { t } = useLingui();
  return (
    <nav className={`navigation navigation-${look}`} aria-label={t`Tools`}>
      {ENTRIES.slice(0, look === "tabs" ? TAB_COUNT : undefined).map(
        ({ to, icon: Icon, label }) => (
          <Link key={to} to={to} activeOptions={{ includeSearch: false }} onClick={onNavigate}>
            <Icon aria-hidden size={20} />
            {t(label)}
          </Link>
        ),
      )}
    </nav>
  );
}
