import { Trans, useLingui } from "@lingui/react/macro";
import type { Archimedea, Modifier } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { ACTIVITY_LABELS } from "#ui/game/labels/week.ts";
import { Countdown } from "../time/countdown.tsx";
import { Entry, Fold } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

function ModifierText({ name: title, description, isElite }: Modifier & { isElite?: boolean }) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  return (
    <span className="event-modifier">
      <strong>{name(title)}</strong> {isElite && <span className="tag warn">{t`Elite`}</span>}{" "}
      {description && name(description)}
    </span>
  );
}

/** The rows of a `rows` list. */
export function ArchimedeaEntries({ archimedea }: { archimedea: Archimedea }) {
  const { name } = useWorldNames();
  const lines = (modifiers: Modifier[]) =>
    modifiers.map((own) => <ModifierText key={own.name} {...own} />);
  return (
    <>
      {archimedea.missions.map(({ type, faction, modifiers }) => (
        <Entry
          key={type}
          title={
            <>
              {name(type)} <span className="tag">{name(faction)}</span>
            </>
          }
          details={lines(modifiers)}
        />
      ))}
      <Entry
        title={<Trans>Personal modifiers</Trans>}
        details={lines(archimedea.personalModifiers)}
      />
    </>
  );
}

export function ArchimedeaPanel({ title }: PanelProps) {
  const { t } = useLingui();
  const section = useSection("archimedeas");
  const first = section.entries.at(0);
  return (
    <SectionPanel
      title={title}
      section={section}
      actions={first && <Countdown to={first.expiry} />}
    >
      {section.entries.map((archimedea) => (
        <Fold
          key={archimedea.kind + archimedea.expiry}
          title={t(ACTIVITY_LABELS[`${archimedea.kind}Archimedea`])}
        >
          <ArchimedeaEntries archimedea={archimedea} />
        </Fold>
      ))}
    </SectionPanel>
  );
}
