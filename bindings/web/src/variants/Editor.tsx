// The description, with its lines numbered and a faulty one marked.

import { useId } from "preact/hooks";
import type { Fault } from "./module.ts";

interface Props {
  text: string;
  fault?: Fault;
  onChange: (text: string) => void;
}

/** The text area is transparent. A copy of its lines lies behind it, with the numbers and the mark. */
export function Editor({ text, fault, onChange }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>Description</label>
      <div class="editor">
        <div>
          <ol aria-hidden="true">
            {text.split("\n").map((line, index) => (
              <li key={index} class={index + 1 === fault?.line ? "faulty" : undefined}>
                {line}
              </li>
            ))}
          </ol>
          <textarea
            id={id}
            value={text}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            aria-invalid={fault !== undefined}
            aria-describedby={`${id}-fault`}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </div>
      </div>
      <p id={`${id}-fault`} role="status" class="alarm" data-testid="fault">
        {fault &&
          `${fault.line ? `Line ${fault.line}` : "Error"}: ${fault.text}. The board keeps the last rules that worked.`}
      </p>
    </div>
  );
}
