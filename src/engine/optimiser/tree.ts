/** Arranges the choices in a binary tree, with like beside like, for the search to share slots down. */
import { mostOf } from "./dominance.ts";
import { type Choice, type Limit, type Option, type Problem, weightOf } from "./problem.ts";

export interface Node {
  /** The most slots that the choices below it can fill. */
  capacity: number;
  /**
   * For each number of slots filled here, the least and then the most that each axis can gain.
   * Undefined where that number cannot be filled.
   */
  ranges: (Float64Array | undefined)[];
  children: [Node, Node] | undefined;
  /** Its children are halves of one choice, so only one of them gets any slots. */
  isEither: boolean;
  /** A leaf's options, and their gains laid out like a range. */
  options: { option: Option; range: Float64Array }[];
  /** Nodes that leave more open are settled earlier, as that tightens the bound most. */
  urgency: number;
  /** The axes that anything below it changes: all that a step here has to touch. */
  moving: Int32Array;
  /** Its place in the order of settling. */
  index: number;
}

export interface Tree {
  /** The totals that matter and that some option changes. Each limit is a total past the problem's own. */
  axes: Int32Array;
  /** The root first, and every node before its children. */
  nodes: Node[];
}

const KIND_URGENCY = 1e8;
const SWITCH_URGENCY = 1e6;
const THEME_URGENCY = 1e3;
/** A larger choice, such as every possible riven, is halved until its parts are this small. */
const MOST_OPTIONS = 12;

function widen(range: Float64Array | undefined, by: Float64Array): Float64Array {
  if (!range) return by.slice();
  const half = range.length / 2;
  for (let axis = 0; axis < half; axis++) {
    range[axis] = Math.min(range[axis], by[axis]);
    range[half + axis] = Math.max(range[half + axis], by[half + axis]);
  }
  return range;
}

function leaf(options: Node["options"], urgency: number): Node {
  const width = options[0].range.length / 2;
  const ranges: Node["ranges"] = [new Float64Array(2 * width)];
  const moving: number[] = [];
  for (const { option, range } of options) {
    ranges[option.mods.length] = widen(ranges[option.mods.length], range);
  }
  for (let axis = 0; axis < width; axis++) {
    if (options.some(({ range }) => range[axis] !== 0)) moving.push(axis);
  }
  return {
    capacity: ranges.length - 1,
    ranges,
    children: undefined,
    isEither: false,
    options,
    urgency: urgency + options.length,
    moving: Int32Array.from(moving),
    index: 0,
  };
}

function join(left: Node, right: Node, slots: number, urgency: number, isEither = false): Node {
  const ranges: Node["ranges"] = [];
  const both = new Float64Array(left.ranges[0]?.length ?? 0);
  for (let leftCount = 0; leftCount <= Math.min(left.capacity, slots); leftCount++) {
    const most = isEither && leftCount > 0 ? 0 : Math.min(right.capacity, slots - leftCount);
    for (let rightCount = 0; rightCount <= most; rightCount++) {
      const [leftRange, rightRange] = [left.ranges[leftCount], right.ranges[rightCount]];
      if (!leftRange || !rightRange) continue;
      for (let axis = 0; axis < both.length; axis++)
        both[axis] = leftRange[axis] + rightRange[axis];
      ranges[leftCount + rightCount] = widen(ranges[leftCount + rightCount], both);
    }
  }
  return {
    capacity: ranges.length - 1,
    ranges,
    children: [left, right],
    isEither,
    options: [],
    urgency: left.urgency + right.urgency + urgency,
    moving: Int32Array.from(new Set([...left.moving, ...right.moving])),
    index: 0,
  };
}

function joinAll(nodes: Node[], slots: number, urgency: number): Node {
  if (nodes.length === 1) return nodes[0];
  const half = Math.ceil(nodes.length / 2);
  const [left, right] = [nodes.slice(0, half), nodes.slice(half)];
  return join(joinAll(left, slots, urgency), joinAll(right, slots, urgency), slots, urgency);
}

/** Splits on the axis that most evenly divides the options into those that gain more and less. */
function choiceNode(options: Node["options"], urgency: number): Node {
  const whole = leaf(options, urgency);
  if (options.length <= MOST_OPTIONS) return whole;
  const [above, below] = Array.from(whole.moving, (axis) => {
    const mean = options.reduce((total, { range }) => total + range[axis], 0) / options.length;
    return [true, false].map((side) => options.filter(({ range }) => range[axis] > mean === side));
  }).reduce(
    (best, halves) =>
      halves[0].length * halves[1].length > best[0].length * best[1].length ? halves : best,
    [options, []],
  );
  if (below.length === 0) return whole;
  return join(choiceNode(above, urgency), choiceNode(below, urgency), whole.capacity, 1, true);
}

const descendants = (node: Node): Node[] => [node, ...(node.children ?? []).flatMap(descendants)];
const distinct = <Value>(values: Value[]) => [...new Set(values)];

export function buildTree(problem: Problem, choices: readonly Choice[], limits: Limit[]): Tree {
  const { base, directions, slots, switches } = problem;
  const options = choices.flatMap((choice) => choice.options);
  const totals = directions.flatMap((direction, total) =>
    direction !== "ignored" && options.some(({ adds }) => adds[total] !== 0) ? total : [],
  );
  const themed = totals.filter((total) => problem.themeOf(total) !== "");

  function laidOut(option: Option): Node["options"][number] {
    const gains = [
      ...totals.map((total) => option.adds[total]),
      ...limits.map((limit) => weightOf(limit, option.mods)),
    ];
    return { option, range: new Float64Array([...gains, ...gains]) };
  }

  // Each choice is filed under the total that it raises most.
  const filed = choices.map(({ kind, options: own }) => {
    const most = (total: number) => own.reduce((top, { adds }) => Math.max(top, adds[total]), 0);
    const lead = themed.reduce(
      (best, total) => (most(total) > most(best) ? total : best),
      themed[0],
    );
    const isSwitch = switches.some((total) => own.some(({ adds }) => adds[total] !== 0));
    const isAlone = kind !== "mod" && kind !== "exilus";
    const urgency = isSwitch || isAlone ? SWITCH_URGENCY : 0;
    const theme = own.length > MOST_OPTIONS ? own[0].mods[0].mod.family : problem.themeOf(lead);
    const node = choiceNode(own.map(laidOut), urgency);
    return { node, kind, lead, strength: most(lead), theme: isSwitch ? "switch" : theme };
  });
  filed.sort((a, b) => b.strength - a.strength);

  type Entry = (typeof filed)[number];
  const grouped = (entries: Entry[], by: "kind" | "theme" | "lead") =>
    distinct(entries.map((entry) => entry[by])).map((key) =>
      entries.filter((entry) => entry[by] === key),
    );

  function kindNode(entries: Entry[]): Node {
    const room = mostOf(slots, entries[0].kind);
    const leadNode = (own: Entry[]) =>
      joinAll(
        own.map(({ node }) => node),
        room,
        1,
      );
    const themeNode = (own: Entry[]) => joinAll(grouped(own, "lead").map(leadNode), room, 1);
    return joinAll(grouped(entries, "theme").map(themeNode), room, THEME_URGENCY);
  }

  const sharesSlots = ({ kind }: Entry) => kind === "mod" || kind === "exilus";
  const shared = grouped(filed.filter(sharesSlots), "kind").map(kindNode);
  const kinds = [
    ...(shared.length > 0 ? [joinAll(shared, mostOf(slots, "exilus"), KIND_URGENCY)] : []),
    ...grouped(
      filed.filter((entry) => !sharesSlots(entry)),
      "kind",
    ).map(kindNode),
  ];
  const root = joinAll(kinds, Number.POSITIVE_INFINITY, KIND_URGENCY);

  const nodes = descendants(root).sort((a, b) => b.urgency - a.urgency);
  for (const [index, node] of nodes.entries()) node.index = index;
  return {
    axes: Int32Array.from([...totals, ...limits.map((_, limit) => base.length + limit)]),
    nodes,
  };
}
