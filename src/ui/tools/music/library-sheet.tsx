import { Trans, useLingui } from "@lingui/react/macro";
import { Copy, Plus } from "lucide-react";
import { useState } from "react";
import { deleteSong, listSongs } from "#db/player/songs.ts";
import { cleanText } from "#engine/shared/text.ts";
import { withDistinctNames } from "#engine/sync/namesakes.ts";
import type { StoredSong } from "#engine/tools/music/stored-song.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { RowText, SavedRow } from "#ui/shared/components/rows.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { deleteWithUndo } from "#ui/shared/undo/undoable.ts";
import { useArranger } from "./song/arranger.ts";
import { describeLength, nameOf, SCALE_LABELS } from "./song/labels.ts";
import { openEmptySong, openNewSong, openStoredSong } from "./song/open-song.ts";

const searchKey = (text: string) => cleanText(text).toLowerCase();

const rowsOf = (songs: StoredSong[]) =>
  withDistinctNames(songs.map((song) => ({ id: song.id, name: nameOf(song), song })));

export function LibrarySheet({ onOpened, onClose }: { onOpened(): void; onClose(): void }) {
  const { t } = useLingui();
  const { arranger, song: present } = useArranger();
  const songs = useStored(listSongs);
  const [query, setQuery] = useState("");

  const opening = (open: () => void) => () => {
    open();
    onOpened();
  };

  const row = ({ song, name }: { song: StoredSong; name: string }) => (
    <SavedRow
      key={song.id}
      name={name}
      onDelete={() => deleteWithUndo("songs", name, () => deleteSong(song.id))}
      aria-current={song.id === arranger.id}
      onClick={opening(() => openStoredSong(song.id, song))}
    >
      <RowText title={name}>
        {t(SCALE_LABELS[song.scale])} · {describeLength(song)}
      </RowText>
    </SavedRow>
  );

  const found = Array.isArray(songs)
    ? rowsOf(songs).filter(({ name }) => searchKey(name).includes(searchKey(query)))
    : undefined;
  return (
    <Sheet title={t`Songs`} shape="tall" onClose={onClose}>
      <div className="sheet-actions">
        <Button look="primary" icon={Plus} onClick={opening(openEmptySong)}>
          <Trans>New song</Trans>
        </Button>
        <Button
          icon={Copy}
          disabled={present.strums.length === 0}
          onClick={opening(() => openNewSong(present))}
        >
          <Trans>Make a copy</Trans>
        </Button>
      </div>
      <SearchInput label={t`Search songs`} value={query} onChange={setQuery} />
      {songs === "unavailable" && (
        <Notice>
          <Trans>The browser's storage is unavailable. Export a song to keep it.</Trans>
        </Notice>
      )}
      {found?.length === 0 && (
        <p className="hint">
          {query ? t`No song has that name.` : t`Each song that you write or import is kept here.`}
        </p>
      )}
      <ul className="rows song-list">{found?.map(row)}</ul>
    </Sheet>
  );
}
