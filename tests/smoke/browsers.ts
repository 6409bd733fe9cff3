/** Real WebKit and Firefox, over WebDriver, since Playwright drives only its own builds of them. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** The first of these on `PATH`. */
function program(...names) {
  const found = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. .ci/run shows how to install it.`);
  return found;
}

export const BROWSERS = {
  WebKit: {
    // Under automation it holds a site's data in memory only, whatever folder it is given.
    keepsProfile: false,
    command: (port) => [
      ...[program("xvfb-run"), "-a", program("dbus-run-session")],
      ...[program("WebKitWebDriver"), `--port=${port}`],
    ],
    capabilities: () => ({}),
  },
  Firefox: {
    keepsProfile: true,
    command: (port) => [program("geckodriver"), `--port=${port}`, "--websocket-port=0"],
    capabilities: (profile) => ({
      "moz:firefoxOptions": {
        binary: program("firefox-esr", "firefox"),
        args: ["-headless", "-profile", profile],
        prefs: {
          // Each of these would go round the proxy.
          "network.proxy.failover_direct": false,
          "network.proxy.allow_bypass": false,
          "network.dns.forceResolve": "127.0.0.1",
          "network.trr.mode": 5,
          "network.proxy.allow_hijacking_localhost": true,
        },
      },
    }),
  },
};

/** Starts a browser's driver. The browser keeps its files in `home`, and asks `proxy` for all but loopback. */
export async function startDriver({ command, capabilities }, home, proxy) {
  const port = await findFreePort("127.0.0.1");
  const [file, ...options] = command(port);
  const child = spawn(file, options, {
    // In a group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: "ignore",
    env: {
      PATH: process.env.PATH,
      HOME: home,
      // WebKit passes this on as `navigator.language`, which Intl refuses.
      LANG: "C.UTF-8",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      // Its sandbox cannot start as root in a container.
      ...(process.getuid() === 0 && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" }),
    },
  });
  const exited = once(child, "exit");
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 60_000, exited);
  const { host } = new URL(proxy);
  return {
    async openBrowser() {
      const browser = WebDriver.createSession(new Executor(new HttpClient(url)), {
        ...capabilities(home),
        proxy: { proxyType: "manual", httpProxy: host, sslProxy: host, noProxy: ["127.0.0.1"] },
      });
      await browser.getSession();
      return browser;
    },
    async stop() {
      process.kill(-child.pid);
      await exited;
    },
  };
}
