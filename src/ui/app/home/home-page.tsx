import "./home.css";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { BadgeCheck, Crosshair, ListTree, WifiOff } from "lucide-react";
import { useEffect, useState } from "react";
import { markSeen, readSeen } from "#db/local/seen.ts";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import { OperatorLinks } from "#ui/shared/operator/operator-links.tsx";
import { SmallPrint } from "../about/small-print.tsx";
import { InstallPanel } from "../install/install-panel.tsx";
import { Recent } from "./recent.tsx";
import { Tools } from "./tools.tsx";

const REASONS = [
  {
    icon: BadgeCheck,
    title: msg`Proven, not guessed`,
    text: msg`Every legal set of mods and order of elements is either tried or ruled out.`,
  },
  {
    icon: ListTree,
    title: msg`Check every figure`,
    text: msg`Hold it beside your Arsenal, and tap any number to see where it comes from.`,
  },
  {
    icon: WifiOff,
    title: msg`All on your device`,
    text: msg`No account and no network needed. A link holds your whole build.`,
  },
];

export function HomePage() {
  const { t } = useLingui();
  usePageTitle();
  const [isBack] = useState(() => readSeen().intro);
  useEffect(() => void markSeen({ intro: true }), []);
  return (
    <div className="home">
      <section className="home-hero" data-compact={isBack}>
        <GameIcon name="logo" size={4.5} />
        <h1>
          <Trans>The best build, with proof</Trans>
        </h1>
        <p className="muted">
          <Trans>
            Pick a Warframe weapon and tap Auto-fill. Voidsmith finds the eight mods that no other
            eight can beat.
          </Trans>
        </p>
        <div className="cluster">
          <Link to="/weapon" className="button primary">
            <Crosshair aria-hidden />
            <Trans>Pick a weapon</Trans>
          </Link>
          <Link to="/alerts" className="button">
            <Trans>When is night?</Trans>
          </Link>
          <OperatorLinks names={["blog", "donate"]} />
        </div>
      </section>

      <Recent />
      <Tools />

      <ul className="home-reasons">
        {REASONS.map(({ icon: Icon, title, text }) => (
          <li key={title.id}>
            <Icon aria-hidden />
            <h2>{t(title)}</h2>
            <p className="muted">{t(text)}</p>
          </li>
        ))}
      </ul>

      <InstallPanel />
      <SmallPrint />
    </div>
  );
}
