import { withMode } from "#engine/model/builds/weapon-build.ts";
import type { Gauge } from "#engine/model/catalogue/types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { chargingMode } from "#engine/model/items/modes.ts";
import { transformSeconds } from "../../hit/rates.ts";
import type { Battle, Routine } from "../core/battle.ts";
import { CASE } from "../core/stacks.ts";
import { Magazine } from "./magazine.ts";
import { Trigger } from "./trigger.ts";

type Step = "shoot" | "endReload" | "enterForm" | "leaveForm";

/** In shots, for a magazine that does not end. */
const LONGEST_LAP = 500;

/**
 * Fires until the magazine is empty, and reloads. A mode with a gauge is played as a cycle: fill
 * the gauge in the normal form, transform, fire every round, and revert.
 */
export class GunRoutine implements Routine {
  private readonly battle: Battle;
  private readonly trigger: Trigger;
  private readonly normal: Magazine;
  /** The form that the gauge unlocks. */
  private readonly unlocked: Magazine | undefined;
  private readonly gauge: Gauge | undefined;
  private inHand: Magazine;
  private step: Step = "shoot";
  private charge = 0;
  private killsCounted = 0;
  private shotsThisLap = 0;

  constructor(battle: Battle) {
    const { build } = battle;
    const { gauge } = build.mode;
    const charging = chargingMode(build.weapon, build.mode);
    const own = new Magazine(battle.newForm());
    this.battle = battle;
    this.normal = charging ? new Magazine(battle.newForm(withMode(build, charging))) : own;
    this.unlocked = charging && own;
    this.gauge = charging && gauge;
    this.inHand = this.normal;
    this.trigger = new Trigger(battle);
    this.watchRefills();
  }

  get ammo(): number | undefined {
    return this.inHand.runsDry ? this.inHand.left : undefined;
  }

  get isReloading(): boolean {
    return this.step !== "shoot";
  }

  start(): number {
    this.trigger.reset();
    this.charge = this.killsCounted = this.shotsThisLap = 0;
    return this.takeUp(this.normal);
  }

  act(): number {
    switch (this.step) {
      case "shoot":
        return this.shoot();
      case "endReload":
        this.reloaded(CASE.fromEmpty);
        // A gauge that nothing fills would otherwise never end a lap.
        if (this.charge === 0) this.lap();
        return this.takeUp(this.normal);
      case "enterForm":
        if (this.inHand.form.profile.setup.incarnon) this.reloaded(0);
        return this.takeUp(this.inHand);
      case "leaveForm":
        this.charge = 0;
        this.killsCounted = this.battle.arena.kills;
        this.lap();
        return this.takeUp(this.normal, this.inHand.form.profile.setup.incarnon);
    }
  }

  private takeUp(magazine: Magazine, isRefilled = true): number {
    this.inHand = magazine;
    this.step = "shoot";
    if (isRefilled) magazine.spent = 0;
    this.trigger.release();
    if (!isRefilled && magazine.lacks(1)) return this.reload();
    return this.fired(magazine.form.current().start);
  }

  private fired(seconds: number): number {
    const isCharging = this.unlocked && this.inHand === this.normal;
    return this.battle.spend(isCharging ? "charging" : "firing", seconds);
  }

  private shoot(): number {
    const { battle, trigger, inHand, unlocked } = this;
    trigger.pull(inHand);
    const { setup, start, shots } = inHand.form.current();
    const isUnlocked = inHand === unlocked;
    const isCharged = !isUnlocked && this.fillGauge();
    // A gauge that is not an Incarnon form's pays for one pull of the trigger.
    const isSpent =
      isUnlocked && !setup.incarnon ? trigger.isBetweenBursts(inHand) : inHand.lacks(1);

    const isLast = isCharged || isSpent;
    // The next form or magazine charges its own first shot.
    let seconds = this.fired(trigger.waitAfter(inHand, isLast) - (isLast ? start : 0));
    if (isCharged) this.step = "enterForm";
    else if (isSpent) this.step = isUnlocked ? "leaveForm" : "endReload";
    battle.countShot(trigger.dealt);

    if (isCharged || (isSpent && isUnlocked)) seconds += this.transform(isCharged);
    else if (isSpent) seconds += this.reload();
    else if (setup.trigger === "bow" && !isUnlocked) this.reloadBow();
    // Refills can keep a magazine from ever ending.
    if (!isLast && !unlocked && ++this.shotsThisLap >= Math.min(shots, LONGEST_LAP)) this.lap();
    return Math.max(0, seconds);
  }

  /** Returns whether the gauge is full. Explosions and clouds never charge it. */
  private fillGauge(): boolean {
    const { gauge, battle } = this;
    if (!gauge) return false;
    const { directHits, weakPointHits } = battle.volley;
    const kills = battle.build.scenario.killStacks ? battle.arena.kills - this.killsCounted : 0;
    this.killsCounted = battle.arena.kills;
    const hits =
      gauge.chargedBy === "directHits"
        ? directHits + weakPointHits * (gauge.weakPointWorth - 1)
        : weakPointHits;
    const rate = 1 + this.normal.form.totals[STAT.gaugeCharge];
    this.charge += gauge.chargedBy === "kills" ? kills : hits * rate;
    return this.charge >= gauge.count - 1e-9;
  }

  private transform(isEntering: boolean): number {
    const { form } = this.unlocked as Magazine;
    const { into, out } = transformSeconds(form.current().setup, form.totals);
    this.inHand = this.unlocked as Magazine;
    return this.battle.spend("transforming", isEntering ? into : out);
  }

  private reload(): number {
    const { battle, normal } = this;
    const { stacks } = battle;
    this.step = "endReload";
    stacks.end(stacks.until.reload);
    stacks.notify(stacks.on.reloadStart, CASE.fromEmpty);
    return battle.spend("reloading", normal.form.current().pause);
  }

  private reloaded(cases: number): void {
    const { stacks } = this.battle;
    const { shellReload, rechargeRate } = this.normal.form.profile.setup;
    // A battery that recharges sets off no bonus for reloading.
    if (rechargeRate > 0) return;
    stacks.notify(stacks.on.reload, cases | CASE.eachShell);
    if (!shellReload) return;
    // Transforming loads only the shells that are missing.
    const shells = Math.min(this.normal.size, this.normal.spent);
    for (const { bonus, cases: needed } of stacks.on.reload) {
      for (let shell = 1; needed === CASE.eachShell && shell < shells; shell++) bonus.earn();
    }
  }

  /** A bow's reload is part of every shot. */
  private reloadBow(): void {
    const { stacks } = this.battle;
    stacks.end(stacks.until.reload);
    stacks.notify(stacks.on.reloadStart, CASE.fromEmpty);
    this.reloaded(CASE.fromEmpty);
  }

  private lap(): void {
    this.battle.laps++;
    this.shotsThisLap = 0;
  }

  /** Ammo that a bonus gives goes into the normal magazine, never into an Incarnon form. */
  private watchRefills(): void {
    for (const bonus of this.battle.stacks.bonuses) {
      const given = (name: string) =>
        bonus.earned.gains.find(({ stat }) => stat === name)?.perStack ?? 0;
      const [share, rounds] = [given("refillShare"), given("refillRounds")];
      if (share > 0 || rounds > 0) bonus.onEarned = () => this.normal.refill(share, rounds);
    }
  }
}
