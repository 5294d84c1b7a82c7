// A choice of language, and the button that downloads tables in it.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Language } from "../gomoku/module.ts";
import { Button, Card, Select, TextField } from "../ui/controls.tsx";
import { complain } from "../ui/notice.tsx";
import { LANGUAGE_NAMES, LANGUAGES } from "./languages.tsx";

const language = signal<Language>("rust");
const prefix = signal("");

interface Props {
  save: (language: Language, prefix: string) => Promise<void>;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function downloadFailed(error: unknown): void {
  complain("Could not make the file", error);
}

export function Download({ save, children }: Props) {
  return (
    <Card title="Take it with you">
      <div class="controls">
        <Select
          label="Language"
          options={LANGUAGE_NAMES}
          value={language.value}
          text={(language) => LANGUAGES[language].name}
          onChange={(option) => {
            language.value = option;
          }}
        />
        <TextField
          label="Prefix"
          value={prefix.value}
          placeholder="none"
          onChange={(text) => {
            prefix.value = text;
          }}
        />
        <Button
          primary
          onClick={() => save(language.value, prefix.value.trim()).catch(downloadFailed)}
        >
          Download the tables
        </Button>
        {children}
      </div>
    </Card>
  );
}
