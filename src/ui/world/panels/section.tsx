import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useSnapshot } from "valtio";
import { currentEntries, isStale } from "#engine/world/current.ts";
import type { SectionId } from "#engine/world/world-state.ts";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { useNow } from "#ui/shared/device/ticks.ts";
import { feed, useWorldState } from "../feed/feed.ts";
import { Ago } from "../time/countdown.tsx";

export interface PanelProps {
  title: string;
}

/** A section of the feed without what has expired, and why it is empty if it is. */
export function useSection<Id extends SectionId>(id: Id) {
  const state = useWorldState();
  const { problem } = useSnapshot(feed);
  const at = (time: number) => ({
    entries: currentEntries(state, id, time),
    isDamaged: state?.sections[id].isDamaged ?? false,
    keptFrom: state?.sections[id].keptFrom,
    isOld: state !== undefined && isStale(state, time),
    isAbsent: !state,
    isLoading: !state && !problem,
  });
  const now = useNow((time) => {
    const { entries, isOld } = at(time);
    return `${entries.length} ${isOld}`;
  });
  return at(now);
}

interface SectionProps extends PanelProps {
  section: ReturnType<typeof useSection>;
  /** The message for a fresh feed that lists nothing. */
  empty?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

function Nothing({ section, empty }: Pick<SectionProps, "section" | "empty">) {
  if (section.isLoading) return <div className="event-placeholder" />;
  return (
    <p className="muted">
      {section.isAbsent ? (
        <Trans>Shown once the feed has been reached.</Trans>
      ) : section.isOld ? (
        <Trans>Nothing in the last copy is still on.</Trans>
      ) : (
        (empty ?? <Trans>Waiting for the next one.</Trans>)
      )}
    </p>
  );
}

export function SectionPanel({ title, section, empty, actions, children }: SectionProps) {
  const { entries, isDamaged, keptFrom } = section;
  return (
    <Panel title={title} actions={actions}>
      {isDamaged && (
        <Notice>
          {entries.length === 0 ? (
            <Trans>This part of the feed has changed, and could not be read.</Trans>
          ) : keptFrom ? (
            <Trans>
              This part of the feed could not be read. This is its last good copy, from{" "}
              <Ago at={keptFrom} />.
            </Trans>
          ) : (
            <Trans>Some entries could not be read, and are left out.</Trans>
          )}
        </Notice>
      )}
      {entries.length === 0 && !isDamaged && <Nothing section={section} empty={empty} />}
      {children}
    </Panel>
  );
}
