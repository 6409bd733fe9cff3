import type { Node } from "./nodes.ts";

/**
 * The nodes that have been given slots and have yet to share them out. Any order finds the same
 * score; the next is the one that has lowered the bound most on average, as that ends soonest.
 */
export class Agenda {
  private readonly open: Node[] = [];
  private size = 0;
  private readonly counts: Int32Array;
  private readonly stride: number;
  /** By node and number of slots. An untried one counts as the best. */
  private readonly gains: Float64Array;
  private readonly visits: Int32Array;

  constructor(nodes: readonly Node[]) {
    this.stride = Math.max(...nodes.map(({ capacity }) => capacity)) + 1;
    this.counts = new Int32Array(nodes.length);
    this.gains = new Float64Array(nodes.length * this.stride).fill(1);
    this.visits = new Int32Array(this.gains.length);
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  countOf(node: Node): number {
    return this.counts[node.index];
  }

  add(node: Node, count: number): void {
    this.counts[node.index] = count;
    if (count > 0) this.open[this.size++] = node;
  }

  remove(node: Node): void {
    if (this.counts[node.index] === 0) return;
    this.open[this.open.indexOf(node)] = this.open[--this.size];
  }

  takeNext(): Node {
    const { open, gains, counts, stride } = this;
    let best = 0;
    let most = -1;
    for (let position = 0; position < this.size; position++) {
      const { index, holdsSwitch } = open[position];
      const gain = holdsSwitch ? Number.POSITIVE_INFINITY : gains[index * stride + counts[index]];
      if (gain <= most) continue;
      best = position;
      most = gain;
    }
    const node = open[best];
    open[best] = open[--this.size];
    return node;
  }

  /** Sharing out this node's slots took `share` off the bound. */
  learn(node: Node, share: number): void {
    if (!(share >= 0)) return;
    const at = node.index * this.stride + this.counts[node.index];
    this.gains[at] += (share - this.gains[at]) / ++this.visits[at];
  }
}
