import { useLingui } from "@lingui/react/macro";
import { Metronome, Pause, Play, SkipBack, Turtle } from "lucide-react";
import { useSnapshot } from "valtio";
import { lastTickOf } from "#engine/tools/music/song.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { UndoButtons } from "#ui/shared/undo/undo-buttons.tsx";
import { useArranger } from "./song/arranger.ts";
import { formatTick } from "./song/labels.ts";

function Clock() {
  const { arranger, song } = useArranger();
  const { tick } = useSnapshot(arranger.player.state);
  return (
    <p className="transport-clock" role="timer">
      <strong>{formatTick(tick)}</strong>
      <span className="hint">{formatTick(lastTickOf(song.strums))}</span>
    </p>
  );
}

export function Transport() {
  const { t } = useLingui();
  const { arranger, notes } = useArranger();
  const { player } = arranger;
  const { mode, hasMetronome, isSlow } = useSnapshot(player.state);
  const isStopped = mode === "stopped";
  return (
    <div className="transport">
      <IconButton
        look="primary"
        icon={isStopped ? Play : Pause}
        label={isStopped ? t`Play` : t`Pause`}
        disabled={isStopped && notes.length === 0}
        onClick={player.togglePlaying}
      />
      <IconButton icon={SkipBack} label={t`Back to the start`} onClick={() => player.seek(0)} />
      <Clock />
      <IconButton
        icon={Metronome}
        label={t`Metronome`}
        aria-pressed={hasMetronome}
        onClick={() => Object.assign(player.state, { hasMetronome: !hasMetronome })}
      />
      <IconButton
        icon={Turtle}
        label={t`Half speed`}
        aria-pressed={isSlow}
        onClick={player.toggleSlow}
      />
      <UndoButtons history={arranger.history} />
    </div>
  );
}
