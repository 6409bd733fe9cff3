import { Trans, useLingui } from "@lingui/react/macro";
import { Copy, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { deleteSong, listSongs } from "#db/songs.ts";
import type { StoredSong } from "#engine/music/stored-song.ts";
import { cleanText } from "#engine/text.ts";
import { Button, IconButton } from "../components/button.tsx";
import { SearchInput } from "../components/search-input.tsx";
import { Sheet } from "../components/sheet.tsx";
import { Notice } from "../components/surfaces.tsx";
import { useStored } from "../storage/reading.ts";
import { deleteWithUndo } from "../storage/undoable.ts";
import { type Arranger, createArranger, useArranger } from "./arranger.ts";
import { describeLength, nameOf, SCALE_LABELS } from "./labels.ts";
import { openEmptySong, openNewSong } from "./open-song.ts";

interface LibrarySheetProps {
  onOpen(arranger: Arranger): void;
  /** The open song was deleted, and the sheet stays. */
  onReplace(arranger: Arranger): void;
  onClose(): void;
}

const searchKey = (text: string) => cleanText(text).toLowerCase();

export function LibrarySheet({ onOpen, onReplace, onClose }: LibrarySheetProps) {
  const { t } = useLingui();
  const { arranger, song: present } = useArranger();
  const songs = useStored(listSongs);
  const [query, setQuery] = useState("");

  async function remove(song: StoredSong): Promise<void> {
    const { id } = song;
    const isDeleted = await deleteWithUndo("songs", nameOf(song), () => deleteSong(id));
    if (isDeleted && id === arranger.id) onReplace(openEmptySong());
  }

  function row(song: StoredSong) {
    const name = nameOf(song);
    const isOpen = song.id === arranger.id;
    return (
      <li key={song.id}>
        <button
          type="button"
          className="row"
          aria-current={isOpen}
          onClick={() => onOpen(isOpen ? arranger : createArranger(song.id, song))}
        >
          <span className="row-text">
            <strong>{name}</strong>
            <span className="hint">
              {t(SCALE_LABELS[song.scale])} · {describeLength(song)}
            </span>
          </span>
        </button>
        <IconButton icon={Trash2} label={t`Delete “${name}”`} onClick={() => remove(song)} />
      </li>
    );
  }

  const found = Array.isArray(songs)
    ? songs.filter((song) => searchKey(nameOf(song)).includes(searchKey(query)))
    : undefined;
  return (
    <Sheet title={t`Songs`} shape="tall" onClose={onClose}>
      <div className="sheet-actions">
        <Button look="primary" icon={Plus} onClick={() => onOpen(openEmptySong())}>
          <Trans>New song</Trans>
        </Button>
        <Button
          icon={Copy}
          disabled={present.strums.length === 0}
          onClick={() => onOpen(openNewSong(present))}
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
