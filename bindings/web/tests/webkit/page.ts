import { Key } from "selenium-webdriver";
import { Locator } from "./locator.ts";

const KEYS = {
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  Backspace: Key.BACK_SPACE,
  Control: Key.CONTROL,
  End: Key.END,
  Enter: Key.RETURN,
  Home: Key.HOME,
  Space: Key.SPACE,
  Tab: Key.TAB,
};

/** Playwright's page, as far as the tests use it: one window of a WebDriver session. */
export class Page extends Locator {
  constructor(driver, handle, site) {
    super(undefined, []);
    Object.assign(this, { page: this, driver, handle, site });
  }

  async focused() {
    await this.driver.switchTo().window(this.handle);
    return this.driver;
  }

  run = async (script, ...terms) => (await this.focused()).executeScript(script, ...terms);
  evaluate = (action, term) => this.run(action, term);
  url = () => this.run(() => location.href);
  workers = () => this.run(() => [...testing.workers].map(String));

  goto = async (link) => (await this.focused()).get(new URL(link, this.site.url).href);
  reload = async () => (await this.focused()).navigate().refresh();
  goBack = () => this.run(() => history.back());
  goForward = () => this.run(() => history.forward());

  on = (event, listener) => this.site.on(event, listener);
  addInitScript = (script) => this.site.scripts.push(`(${script})()`);

  keyboard = {
    press: async (chord) => {
      const keys = chord.split("+").map((name) => KEYS[name] ?? name);
      const actions = (await this.focused()).actions();
      for (const key of keys) actions.keyDown(key);
      for (const key of keys.reverse()) actions.keyUp(key);
      await actions.perform();
    },
  };
}
