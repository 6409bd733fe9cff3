/** The cards on the page. Those that are whole and checked are also in the address and the history. */

import { useParams, useRouter } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { addToHistory } from "#db/rivens.ts";
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import type { Rivens } from "#engine/catalogue/rivens.ts";
import { type Draft, draftLines, rivenOfDraft } from "#engine/riven/draft.ts";
import { cardOfRiven } from "#engine/riven/printed-card.ts";
import type { Riven } from "#engine/riven/riven.ts";
import { type RivenCodeProblem, rivenCode } from "#engine/riven/riven-code.ts";
import { readRivenSource } from "#engine/riven/riven-link.ts";
import type { Doubts } from "#engine/scan/doubts.ts";
import { useGame } from "../game/use-game.ts";
import type { Scan } from "../scan/scan.ts";
import { save } from "../storage/saving.ts";

/** A slider makes many rivens a second, and only the last was meant. */
const SETTLE_MILLISECONDS = 300;

export interface OpenCard extends Scan {
  id: number;
  /** Undefined while the draft has a gap. */
  riven?: Riven;
  isEditing: boolean;
  /** The code that it came as, until it is edited. */
  link?: string;
}

let lastId = 0;

export const cardOfScan = (rivens: Rivens, scan: Scan): OpenCard => ({
  ...scan,
  id: ++lastId,
  riven: rivenOfDraft(rivens, scan.draft),
  isEditing: true,
});

export const withDraft = (
  rivens: Rivens,
  card: OpenCard,
  draft: Draft,
  doubts: Doubts,
): OpenCard =>
  draft === card.draft
    ? { ...card, doubts }
    : { ...card, draft, doubts, riven: rivenOfDraft(rivens, draft), link: undefined };

/** Whether a mark is on something that decides its worth, which the footer's numbers do not. */
export const isUnchecked = ({ draft, doubts }: OpenCard) =>
  Boolean(doubts.family ?? doubts.layout ?? doubts.rank) ||
  draftLines(draft).some((_, position) => doubts[position]);

interface Desk {
  cards: OpenCard[];
  problem?: RivenCodeProblem;
}

function deskAt(catalogue: Catalogue, source: string): Desk {
  const read = readRivenSource(catalogue, source);
  return {
    cards: read.flatMap(({ code, result }) => {
      if (!result.ok) return [];
      const draft = cardOfRiven(catalogue.rivens, result.value);
      return { id: ++lastId, draft, doubts: {}, riven: result.value, isEditing: false, link: code };
    }),
    problem: read.flatMap(({ result }) => (result.ok ? [] : result.problem))[0],
  };
}

/** A link or a stored code has no marks, so a card with any stays out of both. */
const codeOf = (rivens: Rivens, card: OpenCard) =>
  card.riven && !isUnchecked(card) ? rivenCode(rivens, card.riven) : undefined;

function useKeepInHistory(cards: readonly OpenCard[]): void {
  const { rivens } = useGame().catalogue;
  const kept = useRef(new Map<number, { code: string; isOwn: boolean }>());
  useEffect(() => {
    function keep(): void {
      for (const card of cards.toReversed()) {
        const [code, before] = [codeOf(rivens, card), kept.current.get(card.id)];
        if (!code || code === before?.code) continue;
        kept.current.set(card.id, { code, isOwn: !card.link });
        // An edit corrects a card that was scanned or typed, but leaves the one of a link alone.
        void save(() => addToHistory(code, before?.isOwn ? before.code : undefined));
      }
    }
    if (cards.some(({ id }) => !kept.current.has(id))) return keep();
    const timer = setTimeout(keep, SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [rivens, cards]);
}

export function useOpenCards() {
  const { catalogue } = useGame();
  const router = useRouter();
  const source = useParams({ strict: false, select: ({ _splat = "" }) => _splat });
  const [desk, setDesk] = useState(() => deskAt(catalogue, source));
  const shown = useRef(source);

  const sourceOf = (cards: readonly OpenCard[]) =>
    cards.flatMap((card) => card.link ?? codeOf(catalogue.rivens, card) ?? []).join(",");

  function writeAddress(next: string, replace: boolean): void {
    if (next === shown.current) return;
    shown.current = next;
    const to = next ? "/riven/$" : "/riven";
    void router.navigate({ to, params: { _splat: next }, replace, resetScroll: false });
  }

  useEffect(() => {
    if (source === shown.current) return;
    shown.current = source;
    setDesk(deskAt(catalogue, source));
  }, [catalogue, source]);

  const followEdits = useEffectEvent((from: string) => {
    if (router.latestLocation.pathname === from) writeAddress(sourceOf(desk.cards), true);
  });
  useEffect(() => {
    // A damaged link stays in the address bar, where the player can mend it.
    if (desk.problem) return undefined;
    const timer = setTimeout(followEdits, SETTLE_MILLISECONDS, router.latestLocation.pathname);
    return () => clearTimeout(timer);
  }, [router, desk]);

  useKeepInHistory(desk.cards);

  function open(next: Desk): void {
    // A bad link must not take away the cards that were open.
    const isBad = next.problem !== undefined && next.cards.length === 0;
    setDesk(isBad ? { ...next, cards: desk.cards } : next);
    if (!isBad) writeAddress(sourceOf(next.cards), false);
  }

  return {
    ...desk,
    open: (cards: OpenCard[]) => open({ cards }),
    /** `source` is what follows `/riven/` in a link. */
    openSource: (source: string) => open(deskAt(catalogue, source)),
    addSource: (source: string) =>
      open({ cards: [...desk.cards, ...deskAt(catalogue, source).cards] }),
    change: (card: OpenCard) =>
      setDesk(({ cards }) => ({ cards: cards.map((own) => (own.id === card.id ? card : own)) })),
  };
}
