import { Trans, useLingui } from "@lingui/react/macro";
import { Copy, ListPlus } from "lucide-react";
import { useState } from "react";
import { addSong, newSongId } from "#db/player/songs.ts";
import { MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import { encodeSong } from "#engine/tools/music/code.ts";
import { GAME_LIMITS, splitSong } from "#engine/tools/music/playable.ts";
import type { Song } from "#engine/tools/music/song.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { copyText } from "#ui/shared/components/copy-text.ts";
import { RowText } from "#ui/shared/components/rows.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { describeLength, formatTick, nameOf } from "../song/labels.ts";

export function LimitsText({ song }: { song: Song }) {
  const length = describeLength(song);
  const [notes, time] = [formatNumber(GAME_LIMITS.notes), formatTick(GAME_LIMITS.ticks)];
  return (
    <p>
      <Trans>
        The game records up to {notes} notes and {time}, and may refuse more. This song: {length}.
      </Trans>
    </p>
  );
}

/** The song split into parts within the game's limits. The song itself is not changed. */
export function SongParts({ song }: { song: Song }) {
  const { t } = useLingui();
  const [keptSong, setKeptSong] = useState<Song>();
  const parts = splitSong(song);

  async function keepParts(): Promise<void> {
    const ids = parts.map(newSongId);
    const keep = (part: Song, index: number) => {
      const suffix = ` ${index + 1}/${parts.length}`;
      const name = nameOf(song).slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
      return addSong(ids[index], { ...part, name });
    };
    setKeptSong(song);
    if (!(await save(() => Promise.all(parts.map(keep))))) setKeptSong(undefined);
  }

  return (
    <>
      <ol className="rows song-parts">
        {parts.map((part, index) => {
          const number = index + 1;
          return (
            <li key={number}>
              <RowText title={<Trans>Part {number}</Trans>}>{describeLength(part)}</RowText>
              <Button icon={Copy} onClick={() => copyText(encodeSong(part) ?? "")}>
                <Trans>Copy code</Trans>
              </Button>
            </li>
          );
        })}
      </ol>
      <Button icon={ListPlus} disabled={keptSong === song} onClick={keepParts}>
        {keptSong === song ? t`The parts are in your songs` : t`Add the parts to my songs`}
      </Button>
    </>
  );
}
