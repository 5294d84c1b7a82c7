// The tools' settings and results, which are stored with the work.

import { type Signal, signal } from "@preact/signals";

const signals = new Map<string, Signal<unknown>>();

/** A signal that outlasts a reload. Its name is part of the stored format. */
export function kept<T>(name: string, first: T): Signal<T> {
  const made = signal(first);
  signals.set(name, made);
  return made;
}

export function keptValues(): Record<string, unknown> {
  return Object.fromEntries([...signals].map(([name, kept]) => [name, kept.value]));
}

export function restoreKept(values: Record<string, unknown> = {}): void {
  for (const [name, kept] of signals) kept.value = values[name] ?? kept.value;
}
