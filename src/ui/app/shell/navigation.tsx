import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import {
  CalendarDays,
  Columns3,
  Crosshair,
  Dices,
  Gem,
  House,
  Info,
  Music,
  Palette,
  Settings,
  Shield,
  SunMoon,
} from "lucide-react";

/** A phone's tab bar shows the first four. */
export const ENTRIES = [
  { to: "/", icon: House, label: msg`Home` },
  {
    to: "/alerts",
    icon: SunMoon,
    label: msg`Realtime Events`,
    short: msg({ message: "Events", context: "tab" }),
  },
  {
    to: "/riven",
    icon: Gem,
    label: msg`Riven Analyzer`,
    short: msg({ message: "Rivens", context: "tab" }),
  },
  {
    to: "/weapon",
    icon: Crosshair,
    label: msg`Weapon Builder`,
    short: msg({ message: "Weapons", context: "tab" }),
  },
  { to: "/warframe", icon: Shield, label: msg`Tactics Builder` },
  { to: "/sim", icon: Dices, label: msg`Riven Simulator` },
  { to: "/compare", icon: Columns3, label: msg`Compare` },
  { to: "/huangli", icon: CalendarDays, label: msg`Almanac` },
  { to: "/music", icon: Music, label: msg`Music arranger` },
  { to: "/palette", icon: Palette, label: msg`Palette Tools` },
  { to: "/setting", icon: Settings, label: msg`Settings` },
  { to: "/about", icon: Info, label: msg`About` },
] as const;

const TAB_COUNT = 4;

export function Navigation({
  look,
  onNavigate,
}: {
  look: "side" | "tabs" | "menu";
  onNavigate?(): void;
}) {
  const { t, i18n } = useLingui();
  // The almanac is a Chinese joke, so English has its page but no entry.
  const entries = ENTRIES.filter(({ to }) => to !== "/huangli" || i18n.locale !== "en");
  return (
    <nav className={`navigation navigation-${look}`} aria-label={t`Tools`}>
      {entries
        .slice(0, look === "tabs" ? TAB_COUNT : undefined)
        .map(({ to, icon: Icon, label, ...entry }) => (
          <Link key={to} to={to} activeOptions={{ includeSearch: false }} onClick={onNavigate}>
            <Icon aria-hidden size={20} />
            {t(look === "tabs" && "short" in entry ? entry.short : label)}
          </Link>
        ))}
    </nav>
  );
}
