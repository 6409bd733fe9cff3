/**
 * Branch and bound. A state gives each node of the tree a number of slots; summing the nodes'
 * ranges gives a box that holds every build of that state. A step shares one node's slots between
 * its children, or picks a leaf's option. A box that cannot beat the best build is dropped.
 * ../README.md explains why that is safe.
 */
import { Agenda } from "./agenda.ts";
import type { Counted } from "./local-search.ts";
import type { Node } from "./nodes.ts";
import { beats, isAllowed, NO_BUILD, type Option, type Problem, totalsWith } from "./problem.ts";
import { buildTree } from "./tree.ts";

export interface Effort {
  /** Only a build that scores more is of interest. */
  floor: number;
  /** Boxes that cannot beat the best build by this fraction are dropped too. */
  slack: number;
  /** The search gives up after scoring this many builds and boxes. */
  budget: number;
}

/** The score is `floor` where nothing beat it. */
interface SearchResult extends Counted {
  isComplete: boolean;
}

export function search(problem: Problem, { floor, slack, budget }: Effort): SearchResult {
  const { base, choices } = problem;
  const exact = base.slice();
  const taken: Option[] = [];
  const result: SearchResult = { options: [], score: floor, evaluated: 0, isComplete: true };
  const raised = (score: number) => score + slack * Math.max(0, score);
  let bar = raised(floor);

  function scoreTaken(): void {
    // Summed again, because the box's rounding error would count as a trace of an element.
    const score = problem.score(totalsWith(base, taken, exact), result.score);
    result.evaluated++;
    if (!beats(score, result.score) || !isAllowed(problem, taken)) return;
    result.options = [...taken];
    result.score = score;
    bar = raised(score);
  }

  scoreTaken();
  if (choices.length === 0) return result;

  const limits = [...problem.limits, ...(problem.capacity?.limits ?? [])];
  const { axes, nodes } = buildTree(problem, limits);
  const width = axes.length;
  const nothing = new Float64Array(2 * width);
  const origin = Float64Array.from([...base, ...limits.map(({ most }) => -most)]);
  const [low, high] = [origin.slice(), origin.slice()];
  const [lowTotals, highTotals] = [low.subarray(0, base.length), high.subarray(0, base.length)];
  const agenda = new Agenda(nodes);

  // The box is narrowed in place, and each depth has its own scratch, so the loop allocates nothing.
  const mostBranches = nodes.reduce(
    (most, node) => Math.max(most, node.capacity + 1, node.options.length),
    0,
  );
  const levels: { rest: Float64Array; bounds: Float64Array; order: Int32Array }[] = [];

  function boundBox(): number {
    for (let limit = base.length; limit < low.length; limit++) if (low[limit] > 0) return NO_BUILD;
    result.evaluated++;
    return problem.bound(highTotals, lowTotals, bar);
  }

  /** Writes the box without this node's range to `rest`, for `narrow` to add a branch to. */
  function lift(rest: Float64Array, { moving, ranges }: Node, count: number): void {
    const range = ranges[count] ?? nothing;
    for (let position = 0; position < moving.length; position++) {
      const axis = moving[position];
      rest[axis] = low[axes[axis]] - range[axis];
      rest[width + axis] = high[axes[axis]] - range[width + axis];
    }
  }

  function put(
    rest: Float64Array,
    moving: Int32Array,
    first: Float64Array,
    second: Float64Array,
  ): void {
    for (let position = 0; position < moving.length; position++) {
      const axis = moving[position];
      low[axes[axis]] = rest[axis] + first[axis] + second[axis];
      high[axes[axis]] = rest[width + axis] + first[width + axis] + second[width + axis];
    }
  }

  /** Sets the box to that of one branch; false if the branch cannot fill its slots. */
  function narrow(rest: Float64Array, node: Node, count: number, branch: number): boolean {
    const { children, options } = node;
    if (!children && options[branch].option.mods.length !== count) return false;
    if (node.isEither && branch > 0 && branch < count) return false;
    const first = children ? children[0].ranges[branch] : options[branch].range;
    const second = children ? children[1].ranges[count - branch] : nothing;
    if (!first || !second) return false;
    put(rest, node.moving, first, second);
    return true;
  }

  /** Lists the branches that may beat the best, the most promising first, and returns how many. */
  function rankBranches(depth: number, node: Node, count: number, own: number): number {
    const { rest, bounds, order } = levels[depth];
    const { children } = node;
    const first = children ? Math.max(0, count - children[1].capacity) : 0;
    const last = children ? Math.min(count, children[0].capacity) : node.options.length - 1;
    let kept = 0;
    let highest = 0;
    for (let branch = first; branch <= last; branch++) {
      if (!narrow(rest, node, count, branch)) continue;
      // A single branch has the same box as its parent.
      const bound = first === last ? own : boundBox();
      highest = Math.max(highest, bound);
      if (!beats(bound, bar)) continue;
      let place = kept++;
      for (; place > 0 && bounds[order[place - 1]] < bound; place--)
        order[place] = order[place - 1];
      order[place] = branch;
      bounds[branch] = bound;
    }
    agenda.learn(node, first === last ? 1 : 1 - highest / own);
    return kept;
  }

  /** `own` is the bound of the box as it stands. */
  function settle(depth: number, own: number): void {
    if (agenda.isEmpty) {
      scoreTaken();
      return;
    }
    if (result.evaluated > budget) {
      result.isComplete = false;
      return;
    }

    const node = agenda.takeNext();
    const count = agenda.countOf(node);
    levels[depth] ??= {
      rest: new Float64Array(2 * width),
      bounds: new Float64Array(mostBranches),
      order: new Int32Array(mostBranches),
    };
    const { rest, bounds, order } = levels[depth];
    const { children } = node;
    lift(rest, node, count);
    const rankedAt = bar;
    const kept = rankBranches(depth, node, count, own);
    for (let place = 0; place < kept && result.isComplete; place++) {
      const branch = order[place];
      narrow(rest, node, count, branch);
      // A bound is valid only against the score that it was given, which may have risen since.
      const bound = bar === rankedAt ? bounds[branch] : boundBox();
      if (!beats(bound, bar)) continue;
      if (children) {
        agenda.add(children[0], branch);
        agenda.add(children[1], count - branch);
        settle(depth + 1, bound);
        agenda.remove(children[0]);
        agenda.remove(children[1]);
      } else {
        taken.push(node.options[branch].option);
        settle(depth + 1, bound);
        taken.pop();
      }
    }
    agenda.add(node, count);
    put(rest, node.moving, node.ranges[count] ?? nothing, nothing);
  }

  // Fewer mods can be better, so every count is tried; the fullest is nearly all of the work.
  const [root] = nodes;
  for (let count = root.capacity; count > 0; count--) {
    const range = root.ranges[count];
    if (!range) continue;
    for (const [axis, total] of axes.entries()) {
      low[total] = origin[total] + range[axis];
      high[total] = origin[total] + range[width + axis];
    }
    const bound = boundBox();
    if (!beats(bound, bar)) continue;
    agenda.add(root, count);
    settle(0, bound);
    agenda.remove(root);
  }
  return result;
}
