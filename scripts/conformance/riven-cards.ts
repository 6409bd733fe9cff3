import { readFileSync } from "node:fs";
import { join } from "node:path";
import { READER_IDS, type ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import type { Reading } from "#engine/rivens/reading/reading.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { type ScanFile, withScanners } from "../browser-scanner.ts";
import { messageOf, readSample, type Tally } from "./cases.ts";
import {
  extraStats,
  fieldDifferences,
  isFlagged,
  type LabelledCard,
  statDifferences,
  statNamed,
} from "./riven-labels.ts";

interface LabelledImage {
  file: string;
  cards: LabelledCard[];
  /** Set on a degraded copy. */
  derivedFrom?: string;
}

/** One for each card, and one for each image that has none. */
interface Verdict {
  file: string;
  kind: "real" | "degraded" | "without a card";
  problems: string[];
  /** How many of its stats are wrong with nothing to warn the player. */
  silent: number;
}

/** The share of real cards that must pass. */
const TARGETS: Record<ReaderId, number> = { standard: 12 / 15, precise: 14 / 15 };

/** Every stat must be right. Any other field must be right or marked. */
function judge(reading: Reading, card: LabelledCard): Pick<Verdict, "problems" | "silent"> {
  const { stats = [] } = card;
  const extras = extraStats(reading, stats);
  // A lost stat is flagged by a warning about the layout, or by the mark on what took its place.
  const lossMark = reading.marks.layout ?? extras.find(({ mark }) => mark)?.mark;
  const wrong = [
    ...stats.flatMap((label) => {
      const read = statNamed(reading, label.stat);
      const [problem] = statDifferences(read, label);
      return problem ? { problem, mark: read ? read.mark : lossMark } : [];
    }),
    ...extras.map(({ stat, mark }) => ({ problem: `${stat} is not on the card`, mark })),
  ];
  const others = fieldDifferences(reading, card).filter(([field]) => !isFlagged(reading, field));
  return {
    problems: [
      ...wrong.map(({ problem, mark }) => `${problem} (${mark ? `marked ${mark}` : "SILENT"})`),
      ...others.flatMap(([, problems]) => problems),
    ],
    silent: wrong.filter(({ mark }) => !mark).length,
  };
}

function judgeImage({ cards }: LabelledImage, readings: Reading[], refusal = "no card") {
  const surplus = (some: Reading[]) => ({
    problems: some.map(({ family }) => `a card for ${family} is not in the image`),
    silent: some.flatMap(({ stats }) => stats.filter(({ mark }) => !mark)).length,
  });
  if (cards.length === 0) {
    const isAnswer = readings.length > 0 || ["noCard", "veiled", "collapsed"].includes(refusal);
    return [isAnswer ? surplus(readings) : { problems: [refusal], silent: 0 }];
  }
  // Cards run from left to right, so only where the counts differ is a reading's card in question.
  const paired = new Map<LabelledCard, Reading>();
  for (const [index, reading] of readings.entries()) {
    const free = cards.filter((card) => !paired.has(card));
    const card =
      readings.length === cards.length
        ? cards[index]
        : bestOf(free, (one) => -judge(reading, one).problems.length);
    if (card) paired.set(card, reading);
  }
  const extra = surplus(readings.filter((reading) => ![...paired.values()].includes(reading)));
  return cards.map((card, index) => {
    const reading = paired.get(card);
    const own = reading ? judge(reading, card) : { problems: [`not read: ${refusal}`], silent: 0 };
    return index > 0
      ? own
      : { problems: [...own.problems, ...extra.problems], silent: own.silent + extra.silent };
  });
}

async function runReader(folder: string, images: LabelledImage[], id: ReaderId, scan: ScanFile) {
  const verdicts: Verdict[] = [];
  for (const image of images) {
    const { file, derivedFrom } = image;
    const kind = image.cards.length === 0 ? "without a card" : derivedFrom ? "degraded" : "real";
    let judged: ReturnType<typeof judgeImage>;
    try {
      const { cards } = await scan(id, readFileSync(join(folder, file)));
      judged = cards.ok
        ? judgeImage(
            image,
            cards.value.map(({ reading }) => reading),
          )
        : judgeImage(image, [], cards.problem);
    } catch (error) {
      judged = judgeImage(image, [], messageOf(error));
    }
    verdicts.push(...judged.map((verdict): Verdict => ({ ...verdict, file, kind })));
  }
  return { id, verdicts };
}

const tallyOf = (verdicts: Verdict[], kind?: Verdict["kind"]) => {
  const own = verdicts.filter((verdict) => !kind || verdict.kind === kind);
  return { passed: own.filter(({ problems }) => problems.length === 0).length, total: own.length };
};

/** The tally is the precise reader's. */
export async function runRivenCards(samples: string): Promise<Tally> {
  const folder = join(samples, "riven-cards");
  const { images } = readSample<{ images: LabelledImage[] }>(join(folder, "labels.json"));
  const runs = await withScanners((open) =>
    Promise.all(READER_IDS.map(async (id) => runReader(folder, images, id, (await open()).scan))),
  );

  for (const { id, verdicts } of runs)
    for (const { file, problems } of verdicts)
      for (const problem of problems) console.log(`FAIL riven-cards ${id} ${file}: ${problem}`);
  const areMet = runs.map(({ id, verdicts }) => {
    const parts = (["real", "degraded", "without a card"] as const).map((kind) => {
      const { passed, total } = tallyOf(verdicts, kind);
      return `${passed}/${total} ${kind}`;
    });
    const [real, empty] = [tallyOf(verdicts, "real"), tallyOf(verdicts, "without a card")];
    const least = Math.ceil(real.total * TARGETS[id] - 1e-9);
    console.log(`${id} reader: ${parts.join(", ")} (target: ${least} real)`);
    return real.passed >= least && empty.passed === empty.total;
  });
  const silent = sum(runs.flatMap(({ verdicts }) => verdicts.map((verdict) => verdict.silent)));
  console.log(`silent wrong: ${silent}`);

  const precise = runs.flatMap(({ id, verdicts }) => (id === "precise" ? verdicts : []));
  return { ...tallyOf(precise), isOnTarget: areMet.every(Boolean) && silent === 0 };
}
