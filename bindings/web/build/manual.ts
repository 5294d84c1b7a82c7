// Turns the crate's manual into pages that are served beside this one.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";

const STYLE = `:root { color-scheme: light dark }
body { max-width: 54rem; margin: auto; padding: 1rem; font: 16px/1.5 system-ui, sans-serif }
pre, table { display: block; overflow-x: auto } img { max-width: 100% } table { border-collapse: collapse }
th, td { padding: 0.25rem 0.6rem; border: 1px solid #8886; text-align: left } pre { padding: 0.6rem; background: #8882 }`;

const markdown = new Marked({
  renderer: {
    heading({ tokens, depth, text }) {
      const id = text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    // What lies outside the manual is not served, so it is only named.
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      return href.startsWith("../")
        ? text
        : `<a href="${href.replace(/^(\w+)\.md/, "$1.html")}">${text}</a>`;
    },
  },
});

export function buildManual(docs: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  cpSync(join(docs, "images"), join(folder, "images"), { recursive: true });
  const names = readdirSync(docs).flatMap((file) => file.match(/^(\w+)\.md$/)?.[1] ?? []);
  const menu = names.map((name) => `<a href="${name}.html">${name}</a>`).join(" · ");
  for (const name of names) {
    const body = markdown.parse(readFileSync(join(docs, `${name}.md`), "utf8"));
    const page = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${name} · rookfive</title>
<style>${STYLE}</style><nav><a href="../">Back to the page</a> | ${menu}</nav>${body}</html>`;
    writeFileSync(join(folder, `${name}.html`), page);
  }
}
