import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Countdown } from "../time/countdown.tsx";
import { EntryList, MissionEntry } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

function MissionsPanel({ id, title }: PanelProps & { id: "sortie" | "archonHunt" }) {
  const { name } = useWorldNames();
  const section = useSection(id);
  const sortie = section.entries.at(0);
  return (
    <SectionPanel
      title={title}
      section={section}
      actions={sortie && <Countdown to={sortie.expiry} />}
    >
      {sortie && (
        <>
          <p className="event-lead">
            {name(sortie.boss)} <span className="tag">{name(sortie.faction)}</span>
          </p>
          <EntryList>
            {sortie.missions.map(({ modifier, ...mission }) => (
              <MissionEntry
                key={mission.node + mission.type}
                mission={mission}
                details={[modifier && name(modifier)]}
              />
            ))}
          </EntryList>
        </>
      )}
    </SectionPanel>
  );
}

export const SortiePanel = ({ title }: PanelProps) => <MissionsPanel id="sortie" title={title} />;
export const ArchonHuntPanel = ({ title }: PanelProps) => (
  <MissionsPanel id="archonHunt" title={title} />
);
