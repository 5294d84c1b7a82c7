// The one message at the foot of the page.

import { signal } from "@preact/signals";

const notice = signal<{ text: string; isError: boolean }>();

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function tell(text: string): void {
  notice.value = { text, isError: false };
}

export function complain(what: string, error: unknown): void {
  notice.value = { text: `${what}: ${messageOf(error)}`, isError: true };
}

export function dismiss(): void {
  notice.value = undefined;
}

export function Notice() {
  const shown = notice.value;
  return (
    <div class="notices" role="alert">
      {shown && (
        <p class={shown.isError ? "notice error" : "notice"}>
          <span>{shown.text}</span>
          <button type="button" onClick={dismiss}>
            Close
          </button>
        </p>
      )}
    </div>
  );
}
