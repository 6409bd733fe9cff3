import { Plural, useLingui } from "@lingui/react/macro";
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ClipboardPaste,
  Copy,
  CopyPlus,
  SquareDashedMousePointer,
  Trash2,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import { useSnapshot } from "valtio";
import { noteKey } from "#engine/tools/music/song.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { Segmented } from "#ui/shared/components/fields.tsx";
import { copied, type Tool, useArranger, ZOOM } from "../song/arranger.ts";

export function RollTools() {
  const { t } = useLingui();
  const { arranger, notes } = useArranger();
  const { tool, zoom } = useSnapshot(arranger.view, { sync: true });
  return (
    <div className="roll-tools">
      <Segmented<Tool>
        label={t`Tool`}
        choices={[
          { value: "draw", label: t`Draw` },
          { value: "select", label: t`Select` },
          { value: "erase", label: t`Erase` },
        ]}
        value={tool}
        onChange={(value) => Object.assign(arranger.view, { tool: value })}
      />
      <IconButton
        icon={SquareDashedMousePointer}
        label={t`Select all`}
        disabled={notes.length === 0}
        onClick={() => arranger.select(notes)}
      />
      <IconButton
        data-repeats
        icon={ZoomOut}
        label={t`Zoom out`}
        disabled={zoom === ZOOM.min}
        onClick={() => arranger.zoomBy(1 / ZOOM.factor)}
      />
      <IconButton
        data-repeats
        icon={ZoomIn}
        label={t`Zoom in`}
        disabled={zoom === ZOOM.max}
        onClick={() => arranger.zoomBy(ZOOM.factor)}
      />
    </div>
  );
}

/** Buttons for what dragging and shortcuts do to the selection, for touch screens. */
export function NoteTools() {
  const { t } = useLingui();
  const { arranger, notes, edit } = useArranger();
  const { selection } = useSnapshot(arranger.view);
  const canPaste = useSnapshot(copied).notes.length > 0;
  const hasSelection = notes.some((note) => selection.has(noteKey(note)));
  const covered = edit.covered?.length ? (arranger.selecting().covered?.length ?? 0) : 0;
  const nudge = (lines: number, rows: number) => () => arranger.nudge({ lines, rows });
  const tools = [
    { icon: ArrowLeft, label: t`Move earlier`, onClick: nudge(-1, 0) },
    { icon: ArrowRight, label: t`Move later`, onClick: nudge(1, 0) },
    { icon: ArrowUp, label: t`Move higher`, onClick: nudge(0, 1) },
    { icon: ArrowDown, label: t`Move lower`, onClick: nudge(0, -1) },
    { icon: Copy, label: t`Copy notes`, onClick: arranger.copy },
    {
      icon: ClipboardPaste,
      label: t`Paste at the cursor`,
      onClick: arranger.paste,
      disabled: !canPaste,
    },
    { icon: CopyPlus, label: t`Repeat notes`, onClick: arranger.repeat },
    { icon: Trash2, label: t`Delete notes`, onClick: () => arranger.remove() },
  ];
  return (
    <>
      <div className="note-tools">
        {tools.map((tool) => (
          <IconButton key={tool.label} data-repeats disabled={!hasSelection} {...tool} />
        ))}
      </div>
      {covered > 0 && (
        <p className="hint" role="status">
          <Plural
            value={covered}
            one="# note lies on another. Move on to keep both; left here, they become one."
            other="# notes lie on others. Move on to keep them all; left here, each pair becomes one."
          />
        </p>
      )}
    </>
  );
}
