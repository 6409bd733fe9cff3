import { LAYOUTS } from "#engine/rivens/card/riven.ts";
import "./editor.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Check } from "lucide-react";
import { useSnapshot } from "valtio";
import {
  type Draft,
  draftLines,
  withAverages,
  withFamily,
  withLayout,
} from "#engine/rivens/card/draft.ts";
import type { Doubts } from "#engine/rivens/reading/draft/doubts.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Segmented } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { settings } from "#ui/shared/storage/settings.ts";
import { DoubtNote } from "../../scan/doubt-note.tsx";
import { ScanCrop } from "../../scan/scan-crop.tsx";
import { isUnchecked, type OpenCard, withDraft } from "../cards/open-card.ts";
import type { UpdateCard } from "../cards/use-keep-cards.ts";
import { CardFields } from "./card-fields.tsx";
import { FittingDrafts } from "./fitting-drafts.tsx";
import { StatLine } from "./stat-line.tsx";
import { PlainWeaponField, WeaponField } from "./weapon-field.tsx";

interface RivenEditorProps {
  card: OpenCard;
  onUpdate: UpdateCard;
}

/** The quick editor or, by the setting, the legacy one: the same fields with no ranges, sliders or hints. */
export function RivenEditor({ card, onUpdate }: RivenEditorProps) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const isPlain = useSnapshot(settings).legacyRivenEditor;
  const { draft, doubts } = card;
  const lines = draftLines(draft);
  const Weapon = isPlain ? PlainWeaponField : WeaponField;

  /** A field that the player has set is no longer in doubt. */
  function edit(next: Draft, ...settled: (keyof Doubts)[]): void {
    const left = Object.entries(doubts).filter(([field]) => !settled.map(String).includes(field));
    onUpdate(card.id, (now) => withDraft(rivens, now, next, Object.fromEntries(left)));
  }

  function layOut({ buffCount, cursed }: (typeof LAYOUTS)[number]): void {
    const next = withLayout(draft, buffCount, cursed);
    // Doubts are kept by line number, and the curse's line has moved.
    const moved = draftLines(next).map((line, position) => [position, doubts[lines.indexOf(line)]]);
    const { family, rank, mastery, rerolls } = doubts;
    const left = { family, rank, mastery, rerolls, ...Object.fromEntries(moved) };
    onUpdate(card.id, (now) => withDraft(rivens, now, next, left));
  }

  return (
    <Panel title={card.crop || isUnchecked(card) ? t`Check the card` : t`Edit the card`}>
      <div className="riven-editor">
        <ScanCrop scan={card} />
        <div className="stack">
          <div>
            <Weapon
              family={draft.family}
              onPick={(family) => edit(withFamily(rivens, draft, family), "family")}
            />
            <DoubtNote mark={doubts.family} />
          </div>
          <Segmented
            label={t`Buffs and curse`}
            choices={LAYOUTS.map((value) => {
              const buffs = value.buffCount;
              return { value, label: value.cursed ? t`${buffs} + curse` : t`${buffs} buffs` };
            })}
            value={LAYOUTS.find(
              ({ buffCount, cursed }) =>
                buffCount === draft.buffs.length && cursed === Boolean(draft.curse),
            )}
            onChange={layOut}
          />
          {lines.map((_, position) => (
            <StatLine
              // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place on the card
              key={position}
              draft={draft}
              position={position}
              mark={doubts[position]}
              isPlain={isPlain}
              onChange={(next) => edit(next, position)}
              onLock={(locked) => edit({ ...draft, locked })}
            />
          ))}
          {!isPlain && <FittingDrafts draft={draft} onPick={(next) => edit(next, "rank")} />}
          {draft.family && lines.some(({ stat, printed }) => stat && printed === undefined) && (
            <Button onClick={() => edit(withAverages(rivens, draft))}>
              <Trans>Fill in average values</Trans>
            </Button>
          )}
          <CardFields draft={draft} doubts={doubts} onChange={edit} />
          <Button
            look="primary"
            icon={Check}
            disabled={!card.riven}
            onClick={() => onUpdate(card.id, (now) => ({ ...now, doubts: {}, isEditing: false }))}
          >
            {isUnchecked(card) ? <Trans>It matches the card</Trans> : <Trans>Done</Trans>}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
