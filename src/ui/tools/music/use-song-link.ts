/** A link's song is a visit. Its edits are kept in the history entry, and nothing is stored. */
import { useParams, useRouter } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import * as v from "valibot";
import { subscribe } from "valtio";
import { newSongId } from "#db/player/songs.ts";
import { ok, type Result } from "#engine/shared/result.ts";
import { type StoredSong, StoredSongSchema } from "#engine/tools/music/stored-song.ts";
import { ADDRESS_DELAY_MILLISECONDS } from "#ui/shared/hooks/address-delay.ts";
import { readSongLink } from "./exchange/read-text.ts";
import { type Arranger, createArranger } from "./song/arranger.ts";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** The link's song as it has been edited. A code could hold neither its name nor its tempo. */
    song?: StoredSong;
  }
}

/** The linked songs that have been edited, so that Back finds them with their undo history. */
const visits = new Map<string, Arranger>();

function openVisit(code: string, edited: unknown): Result<Arranger, string> {
  if (v.is(StoredSongSchema, edited))
    return ok(visits.get(edited.id) ?? createArranger(newSongId(), edited));
  const read = readSongLink(code);
  return read.ok ? ok(createArranger(newSongId(), read.value)) : read;
}

/** Writes edits to the history entry: the first at once, and quick later ones after a pause. Returns how to stop. */
function keepInEntry(visit: Arranger, router: ReturnType<typeof useRouter>): () => void {
  const { pathname } = router.latestLocation;
  let written = visit.history.state.steps.length > 1 ? undefined : visit.song();
  let pause: number | undefined;

  function write(): void {
    const here = router.latestLocation;
    if (pause || written === visit.song() || here.pathname !== pathname) return;
    written = visit.song();
    visits.set(visit.id, visit);
    const song = { ...written, id: visit.id, format: 1, updatedAt: Date.now() } as const;
    // Not `navigate`, which would rebuild the address and drop a code's last slash.
    void router.commitLocation({
      ...here,
      state: { ...here.state, song },
      replace: true,
      resetScroll: false,
    });
    pause = window.setTimeout(() => {
      pause = undefined;
      write();
    }, ADDRESS_DELAY_MILLISECONDS);
  }

  write();
  const unsubscribe = subscribe(visit.history.state, write);
  return () => {
    clearTimeout(pause);
    unsubscribe();
  };
}

/** Undefined while it opens. */
export function useSongLink(): { visit?: Arranger; problem?: string } | undefined {
  const router = useRouter();
  const code = useParams({ strict: false, select: ({ _splat = "" }) => _splat });
  const [link, setLink] = useState<{ visit?: Arranger; problem?: string }>();

  useEffect(() => {
    const read = code ? openVisit(code, router.latestLocation.state.song) : undefined;
    setLink(read?.ok ? { visit: read.value } : { problem: read?.problem });
    return read?.ok ? keepInEntry(read.value, router) : undefined;
  }, [router, code]);

  return link;
}
