// The languages of an export, its file's name, and a look at its source.

import type { Language } from "../gomoku/module.ts";
import { Scroller } from "../ui/controls.tsx";

export const LANGUAGES: Record<Language, { name: string; extension: string }> = {
  c: { name: "C and C++", extension: "h" },
  csharp: { name: "C#", extension: "cs" },
  python: { name: "Python", extension: "py" },
  rust: { name: "Rust", extension: "rs" },
  typescript: { name: "TypeScript", extension: "ts" },
  go: { name: "Go", extension: "go" },
  java: { name: "Java", extension: "java" },
  json: { name: "JSON", extension: "json" },
};
export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];

const PREVIEW_LINES = 60;
const PREVIEW_CHARACTERS = 6000;

/** A name from these parts that any language can import. Java wants that of the class. */
export function fileName(parts: (string | false)[], language: Language, source = ""): string {
  const javaClass = language === "java" && source.match(/^public final class (\w+)/m)?.[1];
  const stem = javaClass || parts.filter(Boolean).join("_").replaceAll("-", "_");
  return `${stem}.${LANGUAGES[language].extension}`;
}

export function Preview({ file, source }: { file: string; source: string }) {
  const start = source.slice(0, PREVIEW_CHARACTERS).split("\n").slice(0, PREVIEW_LINES).join("\n");
  return (
    <figure class="source">
      <figcaption>{start === source ? file : `The start of ${file}`}</figcaption>
      <Scroller label={file}>
        <pre>{start}</pre>
      </Scroller>
    </figure>
  );
}

/** Text in which backticks mark code. */
export function Described({ text }: { text: string }) {
  return (
    <p>
      {text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </p>
  );
}
