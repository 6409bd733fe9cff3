/** The player's own run. Every change is stored at once, and one made elsewhere shows at once. */
import { t } from "@lingui/core/macro";
import { subscribe } from "valtio";
import { type CodedRun, isSameRun, LAYOUT_ODDS, OWN_RUN } from "#db/player/simulator.ts";
import { MAX_SEED } from "#engine/rivens/rerolls/run.ts";
import { follow } from "#ui/shared/storage/following.ts";
import { showToast } from "#ui/shared/toasts.ts";
import { offerUndo } from "#ui/shared/undo/offer-undo.ts";

export const layoutOdds = follow(LAYOUT_ODDS);
export const ownRun = follow(OWN_RUN);

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] % (MAX_SEED + 1);

/** The choice is dropped if another tab or device has changed the cards that the player chose between. */
export async function advanceRun(seen: CodedRun, next: CodedRun): Promise<void> {
  let isDropped = false;
  await ownRun.change(({ run }) => {
    isDropped = !isSameRun(run, seen);
    return isDropped ? {} : { run: next };
  });
  if (isDropped)
    showToast({
      text: t`This run had moved on in another tab or on another device. Choose again.`,
    });
}

/** Replaces the stored run, and offers to undo that. */
export async function replaceRun(next: CodedRun, text = t`A new run has replaced the last.`) {
  let before: CodedRun | undefined;
  await ownRun.change(({ run }) => {
    before = run;
    return { run: next };
  });
  const last = before;
  const isUntouched = () => isSameRun(ownRun.state.run, next);
  if (last && !isSameRun(last, next) && isUntouched())
    offerUndo(text, () => advanceRun(next, last), {
      until: (withdraw) => subscribe(ownRun.state, () => isUntouched() || withdraw()),
    });
}
