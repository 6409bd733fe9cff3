/**
 * Makes Back close the top sheet. Each open sheet has an entry of its own in the browser's history,
 * above its page's. The router is not told of them: to it, a page and its sheets are one entry.
 */

import { createBrowserHistory, type RouterHistory } from "@tanstack/react-router";
import { useEffect, useEffectEvent } from "react";
import { keepForReload, keptForReload } from "./kept-for-reload.ts";

/** Kept in the state of every entry, so that it outlasts a reload. */
interface Place {
  page: number;
  /** 0 on the page's own entry. */
  sheets: number;
}

interface Address {
  href: string;
  state: object | null;
}

/** A browser can ignore `history.go` without any event, so we stop waiting for it after this long. */
const PATIENCE_MILLISECONDS = 2000;

/** How to close each open sheet, the top one last. */
const closers: (() => void)[] = [];
/** Each page's latest address. Only the current entry can be rewritten, so the others are updated when reached. */
const latest = new Map<number, Address>();
/** The router's pushes and replaces. They queue during a step back, which they would cancel or be lost in. */
const writes: (Address & { isPush: boolean })[] = [];
let here: Place;
let address: Address;
/** Set while a step back that the player did not ask for is under way. */
let stepTimer: number | undefined;

const newPage = (): Place => ({ page: Math.random(), sheets: 0 });

function write(method: "pushState" | "replaceState", place: Place, next = address): void {
  history[method]({ ...next.state, place }, "", next.href);
  here = place;
  address = next;
  latest.set(place.page, next);
  keepForReload(next);
}

/** Finds out which entry is the current one, and gives it its page's latest address. */
function arrive(): void {
  const { place = newPage(), ...state }: { place?: Place } = history.state ?? {};
  const found = { href: location.href, state: Object.keys(state).length > 0 ? state : null };
  write("replaceState", place, latest.get(place.page) ?? found);
}

function stepBackTo(sheets: number): void {
  history.go(sheets - here.sheets);
  stepTimer = window.setTimeout(() => {
    stepTimer = undefined;
    write("replaceState", { ...here, sheets });
    settle();
  }, PATIENCE_MILLISECONDS);
}

/** Brings the browser's history into line with the router and the open sheets. */
function settle(): void {
  if (stepTimer !== undefined) return;
  // A new page must directly follow the old page's entry, so it waits until the sheets' entries are left.
  while (writes[0] && !(writes[0].isPush && here.sheets > 0)) {
    const next = writes[0];
    writes.shift();
    if (next.isPush) write("pushState", newPage(), next);
    else write("replaceState", here, next);
  }
  const sheets = writes.length > 0 ? 0 : closers.length;
  if (here.sheets > sheets) stepBackTo(sheets);
  while (here.sheets < sheets) write("pushState", { ...here, sheets: here.sheets + 1 });
}

function onPopState(event: PopStateEvent): void {
  const [from, isOwnStep] = [here, stepTimer !== undefined];
  clearTimeout(stepTimer);
  stepTimer = undefined;
  arrive();

  let staying = 0;
  if (here.page === from.page) {
    event.stopImmediatePropagation();
    staying = isOwnStep ? closers.length : here.sheets;
  } else writes.length = 0;
  for (const close of closers.splice(staying).reverse()) close();
  settle();
}

/** The history for the router. Make it once, and write to the browser's only through it. */
export function createSheetHistory(): RouterHistory {
  // Added before the router's listener, so that it can stop events from reaching the router.
  addEventListener("popstate", onPopState);
  const lost = history.state === null && keptForReload<Address>();
  if (lost) history.replaceState(lost.state, "", lost.href);
  arrive();
  // After a reload, the entry may be that of a sheet which is no longer open.
  settle();

  const writer =
    (isPush: boolean) =>
    (state: object, _title: string, href = location.href) => {
      writes.push({ href, state, isPush });
      settle();
    };
  return createBrowserHistory({
    window: {
      document,
      location,
      addEventListener: addEventListener.bind(window),
      removeEventListener: removeEventListener.bind(window),
      history: {
        get state() {
          return address.state;
        },
        get length() {
          return history.length;
        },
        pushState: writer(true),
        replaceState: writer(false),
        go: (delta: number) => history.go(delta),
        back: () => history.back(),
        forward: () => history.forward(),
      },
    },
  });
}

/** While the component is mounted, Back calls `onClose`, which must unmount it. */
export function useBackCloses(onClose?: () => void): void {
  const close = useEffectEvent(() => onClose?.());
  const canClose = onClose !== undefined;
  useEffect(() => {
    if (!canClose) return undefined;
    const closer = () => close();
    closers.push(closer);
    // In a microtask, so that a sheet which replaces another takes over its entry.
    queueMicrotask(settle);
    return () => {
      if (closers.includes(closer)) closers.splice(closers.indexOf(closer), 1);
      queueMicrotask(settle);
    };
  }, [canClose]);
}
