import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { Link, useLocation } from "@tanstack/react-router";
import {
  CalendarDays,
  Columns3,
  Dices,
  Gem,
  House,
  Info,
  Music,
  Palette,
  Settings,
  Shield,
  Signpost,
  SunMoon,
  Swords,
  Trophy,
} from "lucide-react";
import type { ReactNode } from "react";
import { RowText } from "#ui/shared/components/rows.tsx";

/**
 * The side navigation and the menu. A phone's tab bar shows the first four, and More has the rest.
 * The menu shows an entry's `purpose` under its name.
 */
const ENTRIES = [
  { to: "/", icon: House, label: msg`Home` },
  {
    to: "/arsenal",
    icon: Swords,
    label: msg`Arsenal`,
  },
  {
    to: "/riven",
    icon: Gem,
    label: msg({ message: "Rivens", context: "tab" }),
  },
  {
    to: "/alerts",
    icon: SunMoon,
    label: msg`World`,
  },
  {
    to: "/loadout",
    icon: Shield,
    label: msg`Loadouts`,
    purpose: msg`A frame, its weapons and its companion, and what they add to each other.`,
  },
  {
    to: "/arsenal/next",
    icon: Signpost,
    label: msg`What next`,
    purpose: msg`The next Forma, rank or mod to farm, by what it gains you.`,
  },
  {
    to: "/arsenal/ranking",
    icon: Trophy,
    label: msg`Ranking`,
    purpose: msg`Every weapon by kill time, with your mods or with all.`,
  },
  {
    to: "/sim",
    icon: Dices,
    label: msg`Riven Simulator`,
    purpose: msg`What your Kuva is likely to buy.`,
  },
  { to: "/compare", icon: Columns3, label: msg`Compare`, purpose: msg`Builds side by side.` },
  { to: "/huangli", icon: CalendarDays, label: msg`Almanac` },
  {
    to: "/music",
    icon: Music,
    label: msg`Shawzin`,
    purpose: msg`Write, import and practise Shawzin songs.`,
  },
  {
    to: "/palette",
    icon: Palette,
    label: msg`Palettes`,
    purpose: msg`Find any colour in the palettes that you own.`,
  },
  { to: "/setting", icon: Settings, label: msg`Settings` },
  { to: "/about", icon: Info, label: msg`About` },
] as const;

const TAB_COUNT = 4;

const IN_ARSENAL = /^\/(arsenal|weapon|warframe|companion|loadout|info|mod)(\/|$)/;

interface NavigationProps {
  look: "side" | "tabs" | "menu";
  onNavigate?(): void;
  /** After the links. */
  children?: ReactNode;
}

export function Navigation({ look, onNavigate, children }: NavigationProps) {
  const { t, i18n } = useLingui();
  const path = useLocation({ select: ({ pathname }) => pathname });
  // The almanac is a Chinese joke, so the English navigation leaves it out.
  const entries = ENTRIES.filter(({ to }) => to !== "/huangli" || i18n.locale !== "en");
  const shown = {
    side: entries,
    tabs: entries.slice(0, TAB_COUNT),
    menu: entries.slice(TAB_COUNT),
  }[look];
  // The Arsenal's entry stands for those of its pages that have none of their own here.
  const isInArsenal =
    IN_ARSENAL.test(path) &&
    !shown.some(({ to }) => to !== "/" && to !== "/arsenal" && path.startsWith(to));
  return (
    <nav className={`navigation navigation-${look}`} aria-label={t`Tools`}>
      {shown.map(({ to, icon: Icon, label, ...entry }) => (
        <Link
          key={to}
          to={to}
          activeOptions={{ includeSearch: false, exact: to === "/arsenal" }}
          aria-current={isInArsenal && to === "/arsenal" ? "page" : undefined}
          onClick={onNavigate}
        >
          <Icon aria-hidden size={20} />
          {look === "menu" && "purpose" in entry ? (
            <RowText title={t(label)}>{t(entry.purpose)}</RowText>
          ) : (
            t(label)
          )}
        </Link>
      ))}
      {children}
    </nav>
  );
}
