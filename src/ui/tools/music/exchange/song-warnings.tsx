import { Plural, Trans, useLingui } from "@lingui/react/macro";
import { useState } from "react";
import { isPastLimits, spreadClashes } from "#engine/tools/music/playable.ts";
import { noteKey } from "#engine/tools/music/song.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { useArranger } from "../song/arranger.ts";
import { LimitsText, SongParts } from "./song-parts.tsx";

export function ClashNotice({ onShow }: { onShow?(): void }) {
  const { arranger, song, notes, clashes } = useArranger();
  const count = clashes.size;
  if (count === 0) return null;

  function showNext(): void {
    const clashing = notes.filter((note) => clashes.has(noteKey(note)));
    const next = clashing.find(({ tick }) => tick > arranger.player.state.tick) ?? clashing[0];
    arranger.view.row = next.fingering;
    arranger.player.seek(next.tick);
    onShow?.();
  }

  return (
    <Notice>
      <p>
        <Plural
          value={count}
          other="# marked notes cannot be played together. At one moment the game plays one fret's strings, or one chord."
        />
      </p>
      <div className="cluster song-fixes">
        <Button onClick={() => arranger.change(spreadClashes(song))}>
          <Trans>Spread them out</Trans>
        </Button>
        <Button data-repeats onClick={showNext}>
          <Trans>Show the next</Trans>
        </Button>
      </div>
    </Notice>
  );
}

export function SongWarnings() {
  const { t } = useLingui();
  const { song } = useArranger();
  const [isSplitting, setSplitting] = useState(false);
  return (
    <>
      <ClashNotice />
      {isPastLimits(song.strums) && (
        <Notice>
          <LimitsText song={song} />
          <div className="cluster song-fixes">
            <Button onClick={() => setSplitting(true)}>
              <Trans>Split into parts</Trans>
            </Button>
          </div>
        </Notice>
      )}
      {isSplitting && (
        <Sheet title={t`Split into parts`} onClose={() => setSplitting(false)}>
          <SongParts song={song} />
        </Sheet>
      )}
    </>
  );
}
