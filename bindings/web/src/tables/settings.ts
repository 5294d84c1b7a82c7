// What a view of tables shows. It follows links, and lasts while another view is shown.

import { effect, signal, untracked } from "@preact/signals";
import { type Fields, readQuery } from "../query.ts";
import { arrival, links, publish, refuse, type ViewName } from "../route.ts";

interface Description<T> {
  view: ViewName;
  /** What a link means by leaving a value out. */
  defaults: T;
  fields: Fields<T>;
  /** What a first visit shows in their place. */
  example?: Partial<T>;
  /** Throws if the values do not fit together. */
  check?: (values: T) => void;
}

export function settings<T extends object>({
  view,
  defaults,
  fields,
  example,
  check,
}: Description<T>) {
  const values = signal<T>({ ...defaults, ...example });
  const change = (changes: Partial<T>) => {
    values.value = { ...values.value, ...changes };
    publish(view, values.value);
  };
  const follow = (query: URLSearchParams) => {
    try {
      const read = query.size > 0 ? readQuery(query, defaults, fields) : values.value;
      check?.(read);
      change(read);
    } catch (error) {
      refuse(error);
      change({});
    }
  };
  // After a reload, the view starts as it was left.
  const left = links.peek()[view];
  if (left) follow(new URLSearchParams(left.split("?")[1]));
  effect(() => {
    const { view: shown, query } = arrival.value;
    if (shown === view) untracked(() => follow(query));
  });
  return { values, change };
}
