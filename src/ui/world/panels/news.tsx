import { Trans } from "@lingui/react/macro";
import { ExternalLink } from "lucide-react";
import { useSnapshot } from "valtio";
import type { NewsItem } from "#engine/world/world-state.ts";
import { OutsideLink } from "#ui/shared/components/outside-link.tsx";
import { language } from "#ui/shared/i18n/language.ts";
import { Ago } from "../time/countdown.tsx";
import { EntryList } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

const FEED_LANGUAGES = { en: "en", "zh-CN": "zh", "zh-CY": "zh", "zh-TW": "tc" } as const;

function NewsEntry({ item: { titles, link, date } }: { item: NewsItem }) {
  const { active } = useSnapshot(language);
  const text = (
    <span className="row-text">
      {titles[FEED_LANGUAGES[active]] || titles.en}
      <span className="hint">
        {date ? <Ago at={date} /> : <Trans context="news">Pinned</Trans>}
      </span>
    </span>
  );
  return (
    <li>
      {link ? (
        <OutsideLink className="row" href={link}>
          {text}
          <ExternalLink aria-hidden size={16} className="muted" />
        </OutsideLink>
      ) : (
        <span className="event">{text}</span>
      )}
    </li>
  );
}

export function NewsPanel({ title }: PanelProps) {
  const section = useSection("news");
  const newestFirst = section.entries.toSorted((a, b) => (b.date ?? 0) - (a.date ?? 0));
  return (
    <SectionPanel title={title} section={section} empty={<Trans>No news right now.</Trans>}>
      <EntryList shown={5}>
        {newestFirst.map((item) => (
          <NewsEntry key={item.id} item={item} />
        ))}
      </EntryList>
    </SectionPanel>
  );
}
