/** The player's loadout, next upgrade and rivens, as they were last reported. */

import { msg, plural } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { Link, type LinkProps } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useSnapshot } from "valtio";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { type Glances, glances } from "#ui/game/owning/glances.ts";
import { Picture } from "#ui/game/pictures/item-picture.tsx";
import { RowText } from "#ui/shared/components/rows.tsx";

interface GlancePanelProps {
  id: keyof Glances;
  title: string;
  hint?: string;
  /** Where its heading leads. */
  link: LinkProps;
  children: ReactNode;
}

function GlancePanel({ id, title, hint, link, children }: GlancePanelProps) {
  const heading = useId();
  const isCurrent = useSnapshot(glances).isCurrent[id];
  return (
    <section className="panel glance" aria-labelledby={heading} aria-busy={!isCurrent}>
      <Link className="glance-heading" {...link}>
        <h2 id={heading}>{title}</h2>
        <span className="hint">{hint}</span>
        <ChevronRight aria-hidden size={18} />
      </Link>
      {children}
    </section>
  );
}

const Waiting = () => <div className="glance-waiting" />;

export function MyGear() {
  const { t } = useLingui();
  const { gear } = useSnapshot(glances).shown;
  const { loadout, builds = [], fight } = gear ?? {};
  const isRecent = !loadout && builds.length > 0;
  return (
    <GlancePanel
      id="gear"
      title={loadout?.name ?? (isRecent ? t`Recent builds` : t`Your loadout`)}
      hint={fight}
      link={
        loadout
          ? { to: "/loadout/$", params: { _splat: loadout.id } }
          : { to: isRecent ? "/arsenal/builds" : "/loadout" }
      }
    >
      {!gear && <Waiting />}
      {builds.length > 0 && (
        <ul className="rows">
          {builds.map(({ address, config, picture, name, caption, goal, figure }) => (
            <li key={address}>
              <Link className="row" {...linkTo(address)} state={{ config }}>
                <Picture {...picture} size="row" />
                <RowText title={name}>{caption}</RowText>
                <span className="glance-figure">
                  <strong>{figure}</strong> <span className="hint">{goal}</span>
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {gear && !loadout && (
        <Link to="/loadout" className="glance-note">
          {t`Equip a loadout, and its kill times count your frame and companion.`}
        </Link>
      )}
    </GlancePanel>
  );
}

const NO_STEP = {
  noWeapons: msg`Mark the weapons that you own, and the step that helps them most shows here.`,
  searching: msg`Trying mods, Forma and adapters on your weapons…`,
  failed: msg`The search failed.`,
  nothing: msg`Nothing would make your main weapons clearly quicker. Look at the others.`,
};

export function NextUpgrade() {
  const { t } = useLingui();
  const { upgrade } = useSnapshot(glances).shown;
  return (
    <GlancePanel id="upgrade" title={t`Next upgrade`} link={{ to: "/arsenal/next" }}>
      {!upgrade && <Waiting />}
      {typeof upgrade === "string" && (
        <Link
          className="glance-note"
          {...(upgrade === "noWeapons"
            ? { to: "/arsenal/start", search: { step: "gear" } }
            : { to: "/arsenal/next" })}
        >
          {t(NO_STEP[upgrade])}
        </Link>
      )}
      {typeof upgrade === "object" && (
        <Link className="row" to="/arsenal/next">
          <Picture {...upgrade.picture} size="row" />
          <RowText title={upgrade.title}>
            {upgrade.weapon} · {upgrade.cost}
          </RowText>
          <span className="glance-figure">
            <span className="change" data-tone="good">
              {upgrade.change}
            </span>{" "}
            <span className="hint">{upgrade.scores.join(" → ")}</span>
          </span>
        </Link>
      )}
    </GlancePanel>
  );
}

const VERDICT_COUNTS = {
  sell: (count: number) => msg`${count} to sell`,
  roll: (count: number) => msg`${count} to roll`,
  dissolve: (count: number) => msg`${count} to dissolve`,
  keep: (count: number) => msg`${count} to keep`,
};

export function MyRivens() {
  const { t } = useLingui();
  const { rivens } = useSnapshot(glances).shown;
  const { total = 0, waiting = 0 } = rivens ?? {};
  const done = total - waiting;
  return (
    <GlancePanel
      id="rivens"
      title={t`Your rivens`}
      hint={
        waiting > 0
          ? t`Judged ${done} of ${total}`
          : total > 0
            ? plural(total, { one: "# riven", other: "# rivens" })
            : ""
      }
      link={{ to: "/riven", search: total > 0 ? { verdict: "all" } : {} }}
    >
      {!rivens && <Waiting />}
      {rivens?.total === 0 && (
        <Link to="/riven" className="glance-note">
          {t`Scan a card to see what it adds and what it sells for.`}
        </Link>
      )}
      {rivens && total > 0 && (
        <div className="cluster glance-verdicts">
          {(["sell", "roll", "dissolve", "keep"] as const).map((verdict) => {
            const count = rivens.counts[verdict];
            return count ? (
              <Link key={verdict} className="button chip" to="/riven" search={{ verdict }}>
                {t(VERDICT_COUNTS[verdict](count))}
              </Link>
            ) : null;
          })}
          {waiting > 0 && <progress aria-label={t`Searching…`} value={done} max={total} />}
        </div>
      )}
    </GlancePanel>
  );
}
