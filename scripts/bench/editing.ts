/** Filling a weapon's eight slots by hand, as a player does: a slot, a look at the list, a mod. */
import type { Page } from "@playwright/test";
import { NEXT_FRAME } from "./browser.ts";

const SLOTS = 8;
const [LOOK_AT_BUILD, LOOK_AT_LIST] = [1500, 700];
/** Every other mod is from so far down that the list has often not simulated it yet. */
const LOW_ROW = 9;

const HEADLINE = `document.querySelector(".headline output:not([aria-busy=true])")?.textContent`;

/** From a click on `target` to the end of the first frame in which `isShown` holds. */
const millisecondsFrom = (page: Page, target: string, isShown: string) =>
  page.evaluate<number>(`(async () => {
    const start = performance.now();
    ${target}.click();
    do {
      await ${NEXT_FRAME};
      if (performance.now() - start > 30000) throw new Error("The screen did not change");
    } while (!(${isShown}));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  })()`);

/** The times to the picker's sorted rows, and to the new headline. The weapon is left empty again. */
export async function fillByHand(page: Page) {
  const times: Record<"picker" | "headline", number>[] = [];
  for (let slot = 0; slot < SLOTS; slot++) {
    await page.waitForTimeout(LOOK_AT_BUILD);
    const picker = await millisecondsFrom(
      page,
      `document.querySelector(".card-add").closest("button")`,
      `document.querySelector(".offer")`,
    );
    await page.waitForTimeout(LOOK_AT_LIST);
    const headline = await millisecondsFrom(
      page,
      `document.querySelectorAll(".offer:enabled")[${slot % 2 ? LOW_ROW : 0}]`,
      `document.querySelectorAll(".slot .card-name").length > ${slot} && ${HEADLINE}`,
    );
    times.push({ picker, headline });
  }
  await page.getByRole("button", { name: "This build" }).click();
  await page.getByRole("button", { name: "Clear the mod slots" }).click();
  await page.waitForTimeout(LOOK_AT_BUILD);
  return times;
}
