import { Trans, useLingui } from "@lingui/react/macro";
import { Bookmark, Share2, X } from "lucide-react";
import { useMemo, useState } from "react";
import { keepScheme } from "#db/player/schemes.ts";
import { MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import type { Matcher } from "#engine/tools/colour/matching.ts";
import { encodeScheme, filledSlots, SLOTS, type Slot } from "#engine/tools/colour/scheme.ts";
import { describePlace, nameOf, SLOT_LABELS } from "#ui/game/labels/palettes.ts";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { LinkSheet } from "#ui/shared/components/link-sheet.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { saveWithUndo } from "#ui/shared/undo/undoable.ts";
import { useChoices, useIsUsable } from "./choices.ts";
import { OwnedOnlySwitch } from "./owned.tsx";
import { SavedSchemes } from "./saved-schemes.tsx";
import { MatchRow, type Spot, Swatch } from "./swatches.tsx";
import { UpgradePanel } from "./upgrade-panel.tsx";
import type { SchemeEditor } from "./use-scheme.ts";

interface SchemePanelsProps {
  editor: SchemeEditor;
  matcher: Matcher;
  onOpen(spot: Spot): void;
  /** Goes to where colours are picked. */
  onPickColours(): void;
}

export function SchemePanels({ editor, matcher, onOpen, onPickColours }: SchemePanelsProps) {
  const { t } = useLingui();
  const { scheme, edit } = editor;
  const { colours } = scheme;
  const [isSharing, setSharing] = useState(false);
  const { isOwnedOnly } = useChoices();
  const isUsable = useIsUsable();
  const filled = useMemo(
    () => filledSlots({ colours }).map((part) => ({ ...part, matches: matcher(part.colour) })),
    [colours, matcher],
  );
  const parts = filled.map((part) => ({ ...part, match: part.matches.find(isUsable) }));

  const keep = () =>
    saveWithUndo(
      ["schemes"],
      () => keepScheme(scheme, t`Untitled scheme`, !editor.isLinked),
      ({ name, isReplaced }) => (isReplaced ? t`Replaced “${name}”.` : t`Saved “${name}”.`),
    );

  function asText(url: string): string {
    const lines = parts.map(({ slot, colour, match }) => {
      const place = match ? ` · ${nameOf(match.palette)} · ${describePlace(match.index)}` : "";
      return `${t(SLOT_LABELS[slot])}: ${colour}${place}`;
    });
    return [scheme.name, ...lines, url].filter(Boolean).join("\n");
  }

  function row(slot: Slot) {
    const title = t(SLOT_LABELS[slot]);
    const part = parts.find((other) => other.slot === slot);
    return (
      <li key={slot}>
        {part?.match ? (
          <MatchRow title={title} wanted={part.colour} match={part.match} onOpen={onOpen} />
        ) : (
          <button type="button" className="row" onClick={onPickColours}>
            <Swatch colour={part?.colour} />
            <span className="row-text">
              <span className="eyebrow">{title}</span>
              <span className="muted">
                {part ? t`You have marked no palette as owned yet.` : t`Pick a colour`}
              </span>
            </span>
          </button>
        )}
        {part && (
          <IconButton
            icon={X}
            label={t`Clear ${title}`}
            onClick={() => edit({ colours: { [slot]: undefined } })}
          />
        )}
      </li>
    );
  }

  return (
    <div className="stack palette-columns even">
      <Panel title={editor.isLinked ? t`Shared scheme` : t`Scheme`}>
        <input
          className="input"
          aria-label={t`Scheme name`}
          placeholder={t`Scheme name`}
          maxLength={MAX_NAME_LENGTH}
          value={scheme.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
        <ul className="rows">{SLOTS.map(row)}</ul>
        {editor.isLinked && (
          <p className="hint">
            {isOwnedOnly
              ? t`The link holds colours. These are the closest swatches in the palettes that you own, so the sender may have seen others.`
              : t`The link holds colours. These are the closest swatches in all palettes, so a sender who owns fewer may have seen others.`}
          </p>
        )}
        <OwnedOnlySwitch />
        <div className="sheet-actions">
          <Button look="primary" icon={Bookmark} disabled={parts.length === 0} onClick={keep}>
            <Trans>Save</Trans>
          </Button>
          <Button icon={Share2} disabled={parts.length === 0} onClick={() => setSharing(true)}>
            <Trans>Share</Trans>
          </Button>
        </div>
      </Panel>
      <div className="stack">
        {filled.length > 0 && <UpgradePanel parts={filled} onOpen={onOpen} />}
        <SavedSchemes onOpen={editor.replace} />
      </div>
      {isSharing && (
        <LinkSheet
          path={`palette?${new URLSearchParams({ scheme: encodeScheme(scheme) })}`}
          text={{ label: t`Copy text`, of: asText }}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
