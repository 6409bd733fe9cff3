import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./chromium.ts";

const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");

if (!chromiumPath() && !existsSync(chromium.executablePath())) {
  console.log("Installing Chromium for the browser tests. Set CHROMIUM_PATH to use your own.");
  execSync(
    canUseApt
      ? "apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell || playwright install chromium"
      : "playwright install chromium",
    {
      stdio: "inherit",
    },
  );
}
