import { STAT } from "#engine/model/effects/stats.ts";
import { Queue } from "../../rules/common/queue.ts";
import { MICROSECONDS, type Ticking } from "../../rules/common/rule-set.ts";
import { spreadMetres } from "../../rules/current/statuses.ts";
import { type Agenda, Timer, TURNS } from "./agenda.ts";
import type { Arena } from "./arena.ts";

/** The Gas of a dead enemy, which goes on ticking on those who stood around it. */
export class GasCloud {
  private spot = 0;
  private wave = 0;
  private point = 0;
  private readonly stacks = new Queue();
  private readonly timer = new Timer(TURNS.lingering, () => this.tick());
  private readonly arena: Arena;
  private readonly agenda: Agenda;
  /** It goes back into this list when it ends, to be used again. */
  private readonly spare: GasCloud[];

  constructor(arena: Arena, agenda: Agenda, spare: GasCloud[]) {
    this.arena = arena;
    this.agenda = agenda;
    this.spare = spare;
  }

  start(spot: number, { stacks, nextTick, point }: Ticking): void {
    this.spot = spot;
    this.wave = this.arena.wave;
    this.point = point;
    this.stacks.clear();
    this.stacks.append(stacks);
    this.agenda.set(this.timer, nextTick);
  }

  private tick(): void {
    const { arena, stacks } = this;
    while (stacks.time <= arena.now) stacks.shift();
    const metres = spreadMetres(STAT.gas, stacks.length);
    const damage = stacks.total + this.point;
    const isAnyHit =
      stacks.length > 0 &&
      arena.splash(this.spot, metres, arena.tickBlows[STAT.gas], damage, this.wave) > 0;
    if (isAnyHit) this.agenda.set(this.timer, arena.now + MICROSECONDS);
    else this.spare.push(this);
  }
}
