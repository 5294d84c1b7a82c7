// Playwright cannot drive a stock WebKit, so this folder gives the tests their calls through WebDriver.

import { test as base } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { Page } from "./page.ts";
import { Site } from "./site.ts";

export { expect } from "./expect.ts";

/** A browser of its own, whose window is a private one. */
async function launch(site, { width, height }) {
  const port = await findFreePort();
  const service = new DriverService(process.env.WEBKIT_DRIVER, {
    port,
    args: [`--port=${port}`],
    loopback: true,
  });
  const capabilities = { browserName: "MiniBrowser" };
  const driver = new Builder()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  const page = new Page(await driver, await driver.getWindowHandle(), site);
  await driver.manage().window().setRect({ width, height });
  page.close = () => driver.quit().finally(() => service.kill());
  return page;
}

export const test = base.extend({
  page: async ({ baseURL, viewport }, use) => {
    const site = new Site();
    await site.open(baseURL);
    const page = await launch(site, viewport);
    await use(page);
    await page.close();
    site.close();
  },
  otherBrowser: async ({ page, viewport }, use) => {
    const other = await launch(page.site, viewport);
    await use(other);
    await other.close();
  },
  otherTab: async ({ page: { driver, site } }, use) => {
    await driver.switchTo().newWindow("window");
    await use(new Page(driver, await driver.getWindowHandle(), site));
  },
});
