import { useNow } from "#ui/shared/device/ticks.ts";
import "./almanac.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Navigation2, Orbit, Star } from "lucide-react";
import { almanacOf, DIRECTIONS, MOST_STARS } from "#engine/tools/almanac.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { describeActivities } from "./activities.ts";
import { CHANNEL_LABELS, DIRECTION_LABELS, PLACE_LABELS } from "./labels.ts";

export function AlmanacPage() {
  const { t } = useLingui();
  const { names } = useGame();
  const today = new Date(useNow((now) => new Date(now).toDateString()));
  usePageTitle(t`Almanac`);

  const day = today.getDate();
  const almanac = almanacOf({ year: today.getFullYear(), month: today.getMonth() + 1, day });
  const { stars, direction, place } = almanac;
  const activities = describeActivities({
    frame: names.item(almanac.frame),
    weapon: names.item(almanac.weapon),
    channel: t(CHANNEL_LABELS[almanac.channel]),
    waves: almanac.waves,
  });
  const write = (parts: Intl.DateTimeFormatOptions) =>
    today.toLocaleDateString(document.documentElement.lang, parts);

  const omens = (kind: "good" | "bad", title: string) => (
    <section className="almanac-omens" data-kind={kind} aria-label={title}>
      <h2>{title}</h2>
      <dl>
        {almanac[kind].map((activity) => (
          <div key={activity}>
            <dt>{activities[activity].name}</dt>
            <dd className="muted">{activities[activity][kind]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );

  return (
    <article className="almanac">
      <header>
        <h1 className="eyebrow">
          <Trans>Almanac</Trans>
        </h1>
        <p>{write({ year: "numeric", month: "long" })}</p>
        <p className="almanac-day">{day}</p>
        <p>{write({ weekday: "long" })}</p>
        <p className="almanac-stars" role="img" aria-label={t`Luck: ${stars} of 5 stars`}>
          {Array.from({ length: MOST_STARS }, (_, index) => index + 1).map((star) => (
            <Star key={star} aria-hidden data-lit={star <= stars} />
          ))}
        </p>
      </header>
      {omens("good", t`Good for`)}
      {omens("bad", t`Bad for`)}
      <ul className="almanac-luck">
        <li>
          <Navigation2
            aria-hidden
            style={{ rotate: `${DIRECTIONS.indexOf(direction) / DIRECTIONS.length}turn` }}
          />
          <span className="hint">
            <Trans>Lucky direction for Eidolons</Trans>
          </span>
          <strong>{t(DIRECTION_LABELS[direction])}</strong>
        </li>
        <li>
          <Orbit aria-hidden />
          <span className="hint">
            <Trans>Lucky place for fissures</Trans>
          </span>
          <strong>{t(PLACE_LABELS[place])}</strong>
        </li>
      </ul>
      <footer className="hint">
        <Trans>
          For reference only. Every Tenno gets this page today, and the same drop rates.
        </Trans>
      </footer>
    </article>
  );
}
