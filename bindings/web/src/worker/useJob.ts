// A job whose result a view shows.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "../ui/notice.tsx";
import type { Helper } from "./helper.ts";
import type { Job, Name, Result } from "./jobs.ts";

interface Outcome<T> {
  result?: T;
  fault?: string;
  /** Whether these are of an earlier job, or there are none yet. */
  isStale: boolean;
}

/** Runs the job again whenever it changes. */
export function useJob<N extends Name>(helper: Helper, name: N, job: Job<N>): Outcome<Result<N>> {
  const latest = useSignal<{ key?: string; result?: Result<N>; fault?: string }>({});
  const key = JSON.stringify(job);
  useEffect(() => {
    helper.run(name, job).then(
      (result) => {
        if (result) latest.value = { key, result };
      },
      (error) => {
        latest.value = { key, fault: messageOf(error) };
      },
    );
  }, [key]);
  return { ...latest.value, isStale: latest.value.key !== key };
}
