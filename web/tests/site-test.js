// Gives each test a server and a browser profile of its own.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { after, before, test } from "node:test";

import { inProject, serve, startBrowser } from "./harness.js";
import { User } from "./user.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1366, height: 768 } };

let browser;
before(async () => (browser = await startBrowser()));
after(() => browser.close());

/** `body` gets the server, the browser's context, and `openTab`, which gives a user who has visited an address. */
export function siteTest(name, body, device = LAPTOP) {
  test(name, async () => {
    const site = await serve();
    const context = await browser.newContext({ locale: "en-GB", ...device, permissions: ["clipboard-read", "clipboard-write"] });
    const foreignRequests = [];
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(site.address)) foreignRequests.push(url);
    });
    async function openTab(address = site.address) {
      const user = new User(await context.newPage(), device);
      await user.visit(address);
      return user;
    }
    try {
      await body({ site, context, openTab });
      assert.deepEqual(foreignRequests, []);
    } catch (error) {
      mkdirSync(inProject("target/site-failures"), { recursive: true });
      const path = inProject(`target/site-failures/${name.replaceAll(/\W+/g, "-")}.png`);
      await context.pages().at(-1)?.screenshot({ path }).catch(() => {});
      throw error;
    } finally {
      await context.close();
      site.stop();
    }
  });
}
