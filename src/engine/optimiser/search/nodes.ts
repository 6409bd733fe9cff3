/** The nodes of the search's tree. Each knows what the choices below it can add, for each number of slots. */
import type { Option } from "./problem.ts";

/** The least that each axis gains, and then the most. */
type Range = Float64Array;

export interface Node {
  /** The most slots that the choices below it can fill. */
  capacity: number;
  /** By the number of slots filled here; undefined where that number cannot be. */
  ranges: (Range | undefined)[];
  children: [Node, Node] | undefined;
  /** Its children are halves of one choice, so only one of them gets any slots. */
  isEither: boolean;
  options: { option: Option; range: Range }[];
  /** The axes that anything below it changes: all that a step here has to touch. */
  moving: Int32Array;
  /** A choice below it has to be settled before there is a bound. */
  holdsSwitch: boolean;
  /** Its number within the tree. */
  index: number;
}

/** A larger choice, such as every possible riven, is halved until its parts are this small. */
export const MOST_OPTIONS = 12;

/** Widens `range` to hold the sum of the two others. */
function widen(range: Range | undefined, first: Range, second: Range | undefined): Range {
  const wider = range ?? new Float64Array(first.length);
  for (let axis = 0; axis < first.length; axis++) {
    const gain = first[axis] + (second ? second[axis] : 0);
    if (!range || (2 * axis < first.length ? gain < wider[axis] : gain > wider[axis]))
      wider[axis] = gain;
  }
  return wider;
}

function leaf(options: Node["options"], holdsSwitch: boolean): Node {
  const { length } = options[0].range;
  const ranges: Node["ranges"] = [new Float64Array(length)];
  const moving: number[] = [];
  for (const { option, range } of options) {
    ranges[option.mods.length] = widen(ranges[option.mods.length], range, undefined);
  }
  for (let axis = 0; axis < length / 2; axis++) {
    if (options.some(({ range }) => range[axis] !== 0)) moving.push(axis);
  }
  return {
    capacity: ranges.length - 1,
    ranges,
    children: undefined,
    isEither: false,
    options,
    moving: Int32Array.from(moving),
    holdsSwitch,
    index: 0,
  };
}

export function join(left: Node, right: Node, slots: number, isEither = false): Node {
  const ranges: Node["ranges"] = [];
  for (let leftCount = 0; leftCount <= Math.min(left.capacity, slots); leftCount++) {
    const most = isEither && leftCount > 0 ? 0 : Math.min(right.capacity, slots - leftCount);
    for (let rightCount = 0; rightCount <= most; rightCount++) {
      const [leftRange, rightRange] = [left.ranges[leftCount], right.ranges[rightCount]];
      const count = leftCount + rightCount;
      if (leftRange && rightRange) ranges[count] = widen(ranges[count], leftRange, rightRange);
    }
  }
  return {
    capacity: ranges.length - 1,
    ranges,
    children: [left, right],
    isEither,
    options: [],
    moving: new Int32Array([
      ...left.moving,
      ...right.moving.filter((axis) => !left.moving.includes(axis)),
    ]),
    holdsSwitch: left.holdsSwitch || right.holdsSwitch,
    index: 0,
  };
}

export function joinAll(nodes: Node[], slots: number): Node {
  if (nodes.length === 1) return nodes[0];
  const half = Math.ceil(nodes.length / 2);
  return join(joinAll(nodes.slice(0, half), slots), joinAll(nodes.slice(half), slots), slots);
}

/** A large choice splits on the axis that divides its options most evenly. */
export function choiceNode(options: Node["options"], holdsSwitch: boolean): Node {
  const whole = leaf(options, holdsSwitch);
  if (options.length <= MOST_OPTIONS) return whole;
  let [above, below]: Node["options"][] = [options, []];
  for (const axis of whole.moving) {
    const mean = options.reduce((total, { range }) => total + range[axis], 0) / options.length;
    const over = options.filter(({ range }) => range[axis] > mean);
    if (over.length * (options.length - over.length) <= above.length * below.length) continue;
    [above, below] = [over, options.filter(({ range }) => range[axis] <= mean)];
  }
  if (below.length === 0) return whole;
  return join(choiceNode(above, holdsSwitch), choiceNode(below, holdsSwitch), whole.capacity, true);
}

export const descendants = (node: Node): Node[] => [
  node,
  ...(node.children ?? []).flatMap(descendants),
];
