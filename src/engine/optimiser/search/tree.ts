/** Arranges the choices in a binary tree. Similar ones go side by side, which keeps each node's ranges narrow. */
import { groupBy } from "#engine/shared/lists.ts";
import { mostOf } from "./dominance.ts";
import { choiceNode, descendants, join, joinAll, MOST_OPTIONS, type Node } from "./nodes.ts";
import {
  type Choice,
  type Limit,
  movedBy,
  type Option,
  type Problem,
  weightOf,
} from "./problem.ts";

interface Tree {
  /** The totals that matter and that some option changes. Each limit is a total past the problem's own. */
  axes: Int32Array;
  /** The root first. */
  nodes: Node[];
}

interface Leaf {
  node: Node;
  kind: Choice["kind"];
  theme: string;
  /** The total that it raises most, and by how much. */
  lead: number;
  strength: number;
  /** Which of the needed groups it is in, or −1. */
  need: number;
}

/** Sets of choices of which every build takes at least one, as far as they do not overlap. */
function neededGroups(choices: readonly Choice[], limits: readonly Limit[]): Choice[][] {
  const groups: Choice[][] = [];
  for (const limit of limits.filter(({ most }) => most < 0)) {
    const group = choices.filter(({ options }) =>
      options.some(({ mods }) => weightOf(limit, mods) < 0),
    );
    const others = groups.flat();
    if (group.every((choice) => choice.kind === group[0].kind && !others.includes(choice)))
      groups.push(group);
  }
  return groups;
}

const nodesOf = (leaves: readonly Leaf[]) => leaves.map(({ node }) => node);

function kindNode(leaves: readonly Leaf[], room: number): Node {
  const leadNode = (own: Leaf[]) => joinAll(nodesOf(own), room);
  const themeNode = (own: Leaf[]) => joinAll(groupBy(own, ({ lead }) => lead).map(leadNode), room);
  // Forbidding a needed group to be empty narrows the ranges of every node above it.
  const needed = groupBy(
    leaves.filter(({ need }) => need >= 0),
    ({ need }) => need,
  )
    .map(themeNode)
    .map((node) => ({ ...node, ranges: node.ranges.with(0, undefined) }));
  const free = leaves.filter(({ need }) => need < 0);
  const themes = [
    ...(needed.length > 0 ? [joinAll(needed, room)] : []),
    ...groupBy(
      free.filter(({ node }) => !node.holdsSwitch),
      ({ theme }) => theme,
    ).map(themeNode),
  ];
  const switches = nodesOf(free).filter(({ holdsSwitch }) => holdsSwitch);
  return [...switches, ...(themes.length > 0 ? [joinAll(themes, room)] : [])].reduceRight(
    (rest, node) => join(node, rest, room),
  );
}

export function buildTree(problem: Problem, limits: readonly Limit[]): Tree {
  const { base, choices, directions, slots, switches } = problem;
  const totals = movedBy(choices, directions);
  const themed = totals.filter((total) => problem.themeOf(total) !== "");
  const groups = neededGroups(choices, problem.limits);

  function laidOut(option: Option): Node["options"][number] {
    const gains = totals
      .map((total) => option.adds[total])
      .concat(limits.map((limit) => weightOf(limit, option.mods)));
    return { option, range: new Float64Array(gains.concat(gains)) };
  }

  function leafOf(choice: Choice): Leaf {
    const { kind, options: own } = choice;
    const gains = themed.map((total) =>
      own.reduce((top, { adds }) => Math.max(top, adds[total]), 0),
    );
    const strength = Math.max(...gains, 0);
    const lead = themed[gains.indexOf(strength)];
    const isSwitch = switches.some((total) => own.some(({ adds }) => adds[total] !== 0));
    return {
      node: choiceNode(own.map(laidOut), isSwitch),
      kind,
      theme: own.length > MOST_OPTIONS ? own[0].mods[0].mod.family : problem.themeOf(lead),
      lead,
      strength,
      need: groups.findIndex((group) => group.includes(choice)),
    };
  }

  const leaves = choices.map(leafOf).sort((a, b) => b.strength - a.strength);
  const kindsNode = (own: Leaf[]) =>
    joinAll(
      groupBy(own, ({ kind }) => kind).map((alike) =>
        kindNode(alike, mostOf(slots, alike[0].kind)),
      ),
      mostOf(slots, "exilus"),
    );
  // Ordinary and exilus mods draw on the same slots.
  const sharing = groupBy(leaves, ({ kind }) => (kind === "exilus" ? "mod" : kind));
  const nodes = descendants(joinAll(sharing.map(kindsNode), Number.POSITIVE_INFINITY));
  for (const [index, node] of nodes.entries()) node.index = index;
  return {
    axes: Int32Array.from([...totals, ...limits.map((_, limit) => base.length + limit)]),
    nodes,
  };
}
