// Runs before each page's own scripts, after the Testing Library.

window.testing = {
  workers: new Set(),

  /** The elements that a locator's steps lead to. */
  find(steps) {
    const follow = (found, [step, ...terms]) =>
      step === "at"
        ? [found.at(terms[0])].filter(Boolean)
        : found.flatMap((root) => [...this[step](root, ...terms)]);
    return steps.reduce(follow, [document.body]);
  },

  /** A test of text, from a regular expression's parts or from a string. */
  matcher({ source, flags, text, exact }) {
    return (found) => {
      const plain = found.replace(/\s+/g, " ").trim();
      if (source) return new RegExp(source, flags).test(plain);
      return exact ? plain === text : plain.toLowerCase().includes(text.toLowerCase());
    };
  },

  css(root, selector, text) {
    const matches = (element) => this.matcher(text)(element.textContent);
    return [...root.querySelectorAll(selector)].filter(matches);
  },

  role(root, role, name) {
    return TestingLibraryDom.queryAllByRole(root, role, { name: this.matcher(name) });
  },

  label(root, text) {
    return TestingLibraryDom.queryAllByLabelText(root, this.matcher(text));
  },

  /** The innermost elements that have the text. */
  text(root, text) {
    const all = this.css(root, "*", text);
    return all.filter((outer) => !all.some((inner) => inner.parentElement === outer));
  },
};

addEventListener("error", (event) => navigator.sendBeacon("/fault", event.message));
addEventListener("unhandledrejection", (event) => navigator.sendBeacon("/fault", event.reason));

window.Worker = class extends Worker {
  constructor(...terms) {
    super(...terms);
    testing.workers.add(this);
  }

  terminate() {
    super.terminate();
    testing.workers.delete(this);
  }
};
