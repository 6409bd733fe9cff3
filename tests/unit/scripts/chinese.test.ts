import { expect, test } from "vitest";
import { fromSimplified } from "../../../scripts/chinese.ts";

test.each([
  ["最多只能有 3 个", "最多只能有 3 個"],
  ["一张裂罅最多只有一个", "一張裂罅最多只有一個"],
  ["最后一只怪", "最後一隻怪"],
  ["循环所需赤毒", "循環所需赤毒"],
  ["远程武器", "遠程武器"],
])("%s is %s in Traditional Chinese", (simplified, traditional) => {
  expect(fromSimplified(simplified, "zh-TW")).toBe(traditional);
});
