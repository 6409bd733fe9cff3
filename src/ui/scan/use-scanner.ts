import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { markCount } from "#engine/scan/reading.ts";
import { TEXT_LIMIT } from "#engine/text.ts";
import { readCardText } from "#workers/ocr.ts";
import { useGame } from "../game/use-game.ts";
import { decodeImage } from "../images/decode.ts";
import { MOST_IMAGES, type ScanProblem } from "./problems.ts";
import { type ReadCard, readImage } from "./read-image.ts";
import { findReader } from "./readers.ts";
import { type Scan, scanOf } from "./scan.ts";
import { loadVocabulary } from "./vocabulary.ts";

interface Failure {
  problem: ScanProblem;
  /** Only where there were several. */
  file?: string;
}

/** Images that wait for a reader: their first, or the precise one after a read that failed its checks. */
export interface Offer {
  files: File[];
  needs: "any" | "precise";
}

interface ScannerState {
  progress?: { done: number; total: number };
  failures?: Failure[];
  offer?: Offer;
}

export type OnScans = (scans: Scan[]) => void;

const failure = (problem: ScanProblem): ScannerState => ({ failures: [{ problem }] });

const nameAmong = (files: File[], { name }: File) => (files.length > 1 ? name : undefined);

/** No download is asked for a file that could not be read anyway. */
async function waitForReader(files: File[]): Promise<ScannerState> {
  const failures: Failure[] = [];
  for (const file of files) {
    const decoded = await decodeImage(file, 1);
    if (decoded.ok) return { offer: { files, needs: "any" } };
    failures.push({ problem: decoded.problem, file: nameAmong(files, file) });
  }
  return { failures };
}

/** One job at a time: a new one, or leaving the page, cancels the last. */
export function useScanner(onScans: OnScans) {
  const { rivens } = useGame().catalogue;
  const [state, setState] = useState<ScannerState>({});
  const running = useRef<AbortController>(undefined);
  const deliver = useRef(onScans);
  useLayoutEffect(() => {
    deliver.current = onScans;
  });
  useEffect(() => () => running.current?.abort(), []);

  /** True if nothing went wrong. */
  async function run(job: (signal: AbortSignal) => Promise<ScannerState>): Promise<boolean> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const outcome = await job(signal).catch(() => failure("notLoaded"));
    if (!signal.aborted) setState(outcome);
    return !signal.aborted && !outcome.failures?.length;
  }

  const scanText = (text: string) =>
    run(async (signal) => {
      if (text.length > TEXT_LIMIT) return failure("tooLong");
      const read = await readCardText(await loadVocabulary(rivens), text, signal);
      if (!read.ok) return failure(read.problem);
      deliver.current(read.value.map((reading) => scanOf(rivens, { reading })));
      return {};
    });

  const scanImages = (files: File[]) =>
    run(async (signal) => {
      if (files.length > MOST_IMAGES) return failure("tooManyImages");
      const reader = await findReader();
      if (!reader) return waitForReader(files);
      const vocabulary = await loadVocabulary(rivens);
      const cards: ReadCard[] = [];
      const failures: Failure[] = [];
      for (const [done, file] of files.entries()) {
        signal.throwIfAborted();
        setState({ progress: { done, total: files.length } });
        const read = await readImage(vocabulary, reader, file, signal);
        if (read.ok) cards.push(...read.value);
        else failures.push({ problem: read.problem, file: nameAmong(files, file) });
      }
      signal.throwIfAborted();
      if (cards.length > 0) deliver.current(cards.map((card) => scanOf(rivens, card)));
      const mayDoBetter =
        cards.some(({ reading }) => markCount(reading) > 0) ||
        failures.some(({ problem }) => ["noCard", "collapsed", "readerFailed"].includes(problem));
      return reader === "standard" && mayDoBetter
        ? { failures, offer: { files, needs: "precise" } }
        : { failures };
    });

  return {
    state,
    scanText,
    scanImages,
    report: (problem: ScanProblem) => run(async () => failure(problem)),
    clear: () => run(async () => ({})),
  };
}
