import type { WeaponBuild } from "../../weapon/build.ts";
import type { Standing } from "../proof.ts";
import type { Request } from "./request.ts";

export type WeaponStanding = Standing<WeaponBuild>;

/** The long jobs, done wherever the caller has room for them. */
export interface Solver {
  /** With every worker. */
  solve(request: Request, onProgress?: (standing: WeaponStanding) => void): Promise<WeaponStanding>;
  /** With one, for requests that are made several at a time. */
  solveAside(request: Request): Promise<WeaponStanding>;
  combinationsOf(request: Request): Promise<string[]>;
}
