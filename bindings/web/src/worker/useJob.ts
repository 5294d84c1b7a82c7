// A job whose result a view shows.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "../ui/notice.tsx";
import type { Jobs, Runner } from "./runner.ts";

interface Outcome<T> {
  result?: T;
  fault?: string;
  /** Whether these are of an earlier job, or there are none yet. */
  isStale: boolean;
}

/** Runs the job again whenever it changes. */
export function useJob<J extends Jobs, N extends keyof J & string>(
  runner: Runner<J>,
  name: N,
  job: Parameters<J[N]>[0],
): Outcome<Awaited<ReturnType<J[N]>>> {
  const latest = useSignal<{ key?: string; result?: Awaited<ReturnType<J[N]>>; fault?: string }>(
    {},
  );
  const key = JSON.stringify(job);
  useEffect(() => {
    runner.run(name, job).then(
      (result) => {
        if (result) latest.value = { key, result };
      },
      (error) => {
        latest.value = { key, fault: messageOf(error) };
      },
    ); // Nobody waits for the result once its view has gone.
    return () => runner.stop();
  }, [key]);
  return { ...latest.value, isStale: latest.value.key !== key };
}
