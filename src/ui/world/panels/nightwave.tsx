import { Trans, useLingui } from "@lingui/react/macro";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { Countdown } from "../time/countdown.tsx";
import { Entry, EntryList } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

export function NightwavePanel({ title }: PanelProps) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const section = useSection("nightwave");
  const kinds = { daily: t`Daily`, weekly: t`Weekly`, elite: t`Elite` };
  return (
    <SectionPanel title={title} section={section} empty={<Trans>No season is on.</Trans>}>
      <EntryList shown={10}>
        {section.entries.map(({ id, title: act, description, kind, standing, expiry }) => (
          <Entry
            key={id}
            title={
              <>
                {name(act)}{" "}
                <span className={`tag ${kind === "elite" ? "warn" : ""}`}>{kinds[kind]}</span>
              </>
            }
            details={[description && name(description)]}
            end={
              <span className="row-text">
                <Countdown to={expiry} />
                {standing !== undefined && (
                  <span className="event-rewards">+{formatNumber(standing)}</span>
                )}
              </span>
            }
          />
        ))}
      </EntryList>
    </SectionPanel>
  );
}
