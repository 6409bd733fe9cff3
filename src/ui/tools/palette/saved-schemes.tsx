import { Trans, useLingui } from "@lingui/react/macro";
import { deleteScheme, listSchemes } from "#db/player/schemes.ts";
import { type Scheme, SLOTS } from "#engine/tools/colour/scheme.ts";
import type { StoredScheme } from "#engine/tools/colour/stored.ts";
import { SavedRow } from "#ui/shared/components/rows.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { deleteWithUndo } from "#ui/shared/undo/undoable.ts";
import { Swatch } from "./swatches.tsx";

export function SavedSchemes({ onOpen }: { onOpen(scheme: Scheme): void }) {
  const { t } = useLingui();
  const untitled = t`Untitled scheme`;
  const schemes = useStored(() => listSchemes(untitled), [untitled]);

  function row(scheme: StoredScheme) {
    const { id, name, colours } = scheme;
    return (
      <SavedRow
        key={id}
        name={name}
        onDelete={() => deleteWithUndo("schemes", name, () => deleteScheme(id))}
        onClick={() => onOpen(scheme)}
      >
        <strong className="row-text">{name}</strong>
        <span className="scheme-strip">
          {SLOTS.map((slot) => (
            <Swatch key={slot} colour={colours[slot]} />
          ))}
        </span>
      </SavedRow>
    );
  }

  return (
    <Panel title={t`Saved schemes`}>
      {schemes === "unavailable" ? (
        <Notice>
          <Trans>
            The browser's storage is unavailable. A scheme's link still holds all of it.
          </Trans>
        </Notice>
      ) : schemes?.length === 0 ? (
        <p className="hint">
          <Trans>No saved schemes yet.</Trans>
        </p>
      ) : (
        <ul className="rows">{schemes?.map(row)}</ul>
      )}
    </Panel>
  );
}
