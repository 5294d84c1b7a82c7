import { expect as base } from "@playwright/test";
import { Locator } from "./locator.ts";

const plain = (text) => text.replace(/\s+/g, " ").trim();
const whole = (text) => (text instanceof RegExp ? base.stringMatching(text) : plain(text));
const part = (text) => (text instanceof RegExp ? whole(text) : base.stringContaining(text));

/** Playwright's assertions that wait for a locator, as far as the tests use them. */
function assertions(locator) {
  const poll = (read) => base.poll(read, JSON.stringify(locator.steps));
  const each = (read) => poll(() => locator.each(read));
  const texts = (property = "textContent") =>
    poll(async () => (await locator.each((element, name) => element[name], property)).map(plain));
  return {
    toHaveText: (text, { useInnerText } = {}) =>
      texts(useInnerText && "innerText").toEqual([text].flat().map(whole)),
    toContainText: (text) => texts().toEqual([part(text)]),
    not: { toContainText: (text) => texts().toEqual([base.not.stringContaining(text)]) },
    toHaveTitle: (text) => each(() => document.title).toEqual([whole(text)]),
    toHaveValue: (value) => each((element) => element.value).toEqual([value]),
    toHaveCount: (count) => poll(locator.count).toBe(count),
    toBeAttached: () => locator.until(() => true),
    toBeChecked: () => locator.until((element) => element.checked),
    toBeVisible: locator.waitFor,
    toBeHidden: () =>
      each((element) => element.checkVisibility() && element.offsetHeight > 0).not.toContain(true),
    toBeInViewport: () =>
      locator.until((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return bottom > 0 && top < innerHeight;
      }),
  };
}

export const expect = (actual, message) =>
  actual instanceof Locator ? assertions(actual) : base(actual, message);
expect.poll = base.poll;
