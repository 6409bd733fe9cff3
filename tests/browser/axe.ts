import { readFileSync } from "node:fs";

const SOURCE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"];

/** What breaks WCAG 2.2 AA inside `within`. Axe is large, so each document gets it once. */
export async function findBreaches(page, within) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${SOURCE};undefined`);
  return page.evaluate(
    async ([selector, runOnly]) => {
      const { violations } = await axe.run(selector, { runOnly, reporter: "no-passes" });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    },
    [within, WCAG_AA],
  );
}
