import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const pattern = (text = "", exact = false) =>
  text instanceof RegExp ? { source: text.source, flags: text.flags } : { text, exact };

/** Playwright's locator, as far as the tests use it. `inside.js` follows its steps. */
export class Locator {
  constructor(page, steps) {
    this.page = page;
    this.steps = steps;
  }

  step = (...step) => new Locator(this.page, [...this.steps, step]);
  locator = (selector, { hasText } = {}) => this.step("css", selector, pattern(hasText));
  getByTestId = (name) => this.locator(`[data-testid="${name}"]`);
  getByRole = (role, { name, exact } = {}) => this.step("role", role, pattern(name, exact));
  getByLabel = (text, { exact } = {}) => this.step("label", pattern(text, exact));
  getByText = (text) => this.step("text", pattern(text));
  first = () => this.step("at", 0);
  last = () => this.step("at", -1);

  /** What a function gives for each element that is there now. */
  each(read, term) {
    const script = `return testing.find(arguments[0]).map((found) => (${read})(found, arguments[1]))`;
    return this.page.run(script, this.steps, term);
  }

  count = async () => (await this.each(() => 0)).length;
  all = async () => (await this.each(() => 0)).map((_, index) => this.step("at", index));

  /** Waits for exactly one element that passes the test. */
  async until(passes) {
    await expect.poll(() => this.each(passes), JSON.stringify(this.steps)).toEqual([true]);
  }

  waitFor = () => this.until((element) => element.checkVisibility());

  async evaluate(read, term) {
    await this.until(() => true);
    return (await this.each(read, term))[0];
  }

  // biome-ignore lint/performance/useDomNodeTextContent: the tests ask for the text as it is shown
  innerText = () => this.evaluate((element) => element.innerText);
  getAttribute = (name) => this.evaluate((element, name) => element.getAttribute(name), name);
  boundingBox = () => this.evaluate((element) => element.getBoundingClientRect().toJSON());

  /** The actions that bring the mouse to the element. */
  async approach(position) {
    await this.until(
      (element) => element.checkVisibility() && !element.matches(":disabled, [aria-disabled=true]"),
    );
    const box = await this.evaluate((element) => {
      element.scrollIntoView({ block: "center", inline: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    const { x, y } = position ?? { x: box.width / 2, y: box.height / 2 };
    const spot = { x: Math.round(box.x + x), y: Math.round(box.y + y), duration: 0 };
    return this.page.driver.actions().move(spot);
  }

  hover = async () => (await this.approach()).perform();
  click = async ({ position } = {}) => (await this.approach(position)).click().perform();
  dblclick = async ({ delay }) => (await this.approach()).click().pause(delay).click().perform();

  async check() {
    await this.click();
    await this.until((element) => element.checked);
  }

  async pressSequentially(keys) {
    for (const key of keys) await this.press(key);
  }

  async press(key) {
    await this.evaluate((element) => element.focus());
    await this.page.keyboard.press(key);
  }

  fill = (text) =>
    this.evaluate((element, text) => {
      element.focus();
      element.select();
      document.execCommand("insertText", false, text);
    }, text);

  selectOption = (value) =>
    this.evaluate((element, value) => {
      element.value = value;
      for (const type of ["input", "change"]) {
        element.dispatchEvent(new Event(type, { bubbles: true }));
      }
    }, value);

  async setInputFiles({ name, buffer }) {
    const path = test.info().outputPath(name);
    writeFileSync(path, buffer);
    await (await this.evaluate((element) => element)).sendKeys(path);
  }
}
