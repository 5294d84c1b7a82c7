// What the tools beside the board have in common.

import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import { complain } from "../../ui/notice.tsx";
import { Helper } from "../../worker/helper.ts";
import { view } from "../desk.ts";
import type { Point } from "../module.ts";

export interface Tool {
  Panel: ComponentType;
  /** What it draws under the stones, and over them. */
  Under?: ComponentType;
  Over?: ComponentType;
  /** A click on the board, where that does more than play. */
  pick?: (point: Point) => void;
  /** The buttons of these names, where they do more than is usual. */
  pass?: () => void;
  takeBack?: () => void;
  /** What a screen reader adds for a point. */
  describe?: (point: Point) => string | undefined;
}

/** The worker of the tool that is shown, which stops its own job when that no longer applies. */
export const engine = new Helper();

/** The present position as SGF, which also tells whether a result still applies. */
export const position = computed(() => view.value.position);

export function engineFailed(error: unknown): undefined {
  complain("The engine failed", error);
}
