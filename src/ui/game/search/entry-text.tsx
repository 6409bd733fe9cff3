import "./entry-text.css";
import type { ReactNode } from "react";
import type { Match } from "#engine/search/matcher.ts";
import type { Span } from "#engine/search/spans.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import type { Entry } from "./entries.ts";

function Highlighted({ text, spans = [] }: { text: string; spans?: readonly Span[] }) {
  const parts: ReactNode[] = [];
  let done = 0;
  for (const [start, end] of spans) {
    if (start < done) continue;
    parts.push(text.slice(done, start), <mark key={start}>{text.slice(start, end)}</mark>);
    done = end;
  }
  return [...parts, text.slice(done)];
}

const EntryIcon = ({ icon: Icon }: Pick<Entry, "icon">) =>
  typeof Icon === "string" ? (
    <GameIcon name={Icon} size={1.75} color="var(--muted)" />
  ) : (
    <Icon aria-hidden size={28} strokeWidth={1.25} color="var(--muted)" />
  );

interface EntryTextProps {
  item: Entry;
  spans?: Match<Entry>["spans"];
  /** Shown instead of its icon. */
  picture?: ReactNode;
}

export function EntryText({ item, spans, picture }: EntryTextProps) {
  return (
    <>
      {picture ?? <EntryIcon icon={item.icon} />}
      <span className="row-text">
        <span>
          <strong>
            <Highlighted text={item.name} spans={spans?.name} />
          </strong>{" "}
          <span className="hint entry-alias">
            <Highlighted text={item.alias} spans={spans?.alias} />
          </span>
        </span>
        <span className="hint">
          <Highlighted text={item.tags} spans={spans?.tags} />
        </span>
      </span>
    </>
  );
}
