// Turns the crate's manual into pages that are served beside this one.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import { Marked } from "marked";

const STYLE = `:root { color-scheme: light dark }
body { max-width: 54rem; margin: auto; padding: 1rem; font: 16px/1.5 system-ui, sans-serif }
pre, table { display: block; overflow-x: auto } img { max-width: 100% } table { border-collapse: collapse }
th, td { padding: 0.25rem 0.6rem; border: 1px solid #8886; text-align: left } pre { padding: 0.6rem; background: #8882 }`;

/** Renders a page that lies in this folder of the manual. */
function render(source: string, folder: string): string {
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
        return posix.join(folder, href).startsWith("../")
          ? text
          : `<a href="${href.replace(/^([\w./]+)\.md/, "$1.html")}">${text}</a>`;
      },
    },
  });
  return markdown.parse(source, { async: false });
}

export function buildManual(docs: string, manual: string): void {
  cpSync(join(docs, "images"), join(manual, "images"), { recursive: true });
  const names = readdirSync(docs, { recursive: true, encoding: "utf8" })
    .flatMap((file) => file.replaceAll(sep, "/").match(/^(.+)\.md$/)?.[1] ?? [])
    .sort();
  for (const name of names) {
    const folder = posix.dirname(name);
    const link = (to: string, text: string): string =>
      `<a href="${posix.relative(`/manual/${folder}`, to)}">${text}</a>`;
    const back = link("/index.html", "Back to the page");
    const menu = names.map((other) => link(`/manual/${other}.html`, other)).join(" · ");
    const body = render(readFileSync(join(docs, `${name}.md`), "utf8"), folder);
    const page = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${name} · rookfive</title>
<style>${STYLE}</style><nav>${back} | ${menu}</nav>${body}</html>`;
    const file = join(manual, `${name}.html`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, page);
  }
}
