// The review of each game that has one.

import { signal } from "@preact/signals";
import type { Finished, Reviews } from "../worker/reviews.ts";

export const reviews = signal<Reviews>({});

/** The reviews among stored tools. A desk may instead hold one alone, as `review`. */
export function reviewsIn(tools: Record<string, unknown> = {}): Reviews {
  const only = tools.review as (Finished & { game: string }) | undefined;
  return { ...(only && { [only.game]: only }), ...(tools.reviews as Reviews | undefined) };
}
