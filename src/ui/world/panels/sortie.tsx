import { weekEnd } from "#engine/world/week/periods.ts";
import { archonAt, shardOf } from "#engine/world/week/rotations.ts";
import type { Entries } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { useWorldState } from "../feed/feed.ts";
import { Countdown } from "../time/countdown.tsx";
import { EntryList, MissionEntry } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

export function Missions({ boss, faction, missions }: Omit<Entries["sortie"], "expiry">) {
  const { name } = useWorldNames();
  const shard = shardOf(boss);
  return (
    <>
      <p className="event-lead">
        {name(boss)} <span className="tag">{name(shard ?? faction)}</span>
      </p>
      <EntryList>
        {missions.map(({ modifier, ...mission }) => (
          <MissionEntry
            key={mission.node + mission.type}
            mission={mission}
            details={[modifier && name(modifier)]}
          />
        ))}
      </EntryList>
    </>
  );
}

/** The week's Archon and shard, where the feed has no missions to show. */
export function ArchonByCalendar() {
  return (
    <Missions boss={archonAt(useNow(weekEnd), useWorldState())} faction="Narmer" missions={[]} />
  );
}

function MissionsPanel({ id, title }: PanelProps & { id: "sortie" | "archonHunt" }) {
  const section = useSection(id);
  const sortie = section.entries.at(0);
  return (
    <SectionPanel
      title={title}
      section={section}
      actions={sortie && <Countdown to={sortie.expiry} />}
    >
      {sortie ? <Missions {...sortie} /> : id === "archonHunt" && <ArchonByCalendar />}
    </SectionPanel>
  );
}

export const SortiePanel = ({ title }: PanelProps) => <MissionsPanel id="sortie" title={title} />;
export const ArchonHuntPanel = ({ title }: PanelProps) => (
  <MissionsPanel id="archonHunt" title={title} />
);
