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

/**
 * The side navigation and the menu. A phone's tab bar shows the first four, by their `short` names.
 * An entry with a `purpose` also has a tile on the home page.
 */
export const ENTRIES = [
  { to: "/", icon: House, label: msg`Home` },
  {
    to: "/alerts",
    icon: SunMoon,
    label: msg`Realtime Events`,
    purpose: msg`When night falls, fissures, sorties and reminders.`,
    short: msg({ message: "Events", context: "tab" }),
  },
  {
    to: "/riven",
    icon: Gem,
    label: msg`Riven Analyzer`,
    purpose: msg`Scan a card to see what it adds and what it sells for.`,
    short: msg({ message: "Rivens", context: "tab" }),
  },
  {
    to: "/weapon",
    icon: Crosshair,
    label: msg`Weapon Builder`,
    purpose: msg`Damage, time to kill, and the best eight mods.`,
    short: msg({ message: "Weapons", context: "tab" }),
  },
  {
    to: "/warframe",
    icon: Shield,
    label: msg`Tactics Builder`,
    purpose: msg`Warframes, their abilities, and companions.`,
  },
  { to: "/sim", icon: Dices, label: msg`Riven Simulator` },
  { to: "/compare", icon: Columns3, label: msg`Compare` },
  { to: "/huangli", icon: CalendarDays, label: msg`Almanac` },
  {
    to: "/music",
    icon: Music,
    label: msg`Music arranger`,
    purpose: msg`Write, import and practise Shawzin songs.`,
  },
  {
    to: "/palette",
    icon: Palette,
    label: msg`Palette Tools`,
    purpose: msg`Find any colour in the palettes that you own.`,
  },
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
  // The almanac is a Chinese joke, so the English navigation leaves it out.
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
