// Picks the stored work up, and from then on keeps the store and the address bar in step with the desk.

import { batch, effect, untracked } from "@preact/signals";
import { type Arrival, arrival, isReload, publish } from "../route.ts";
import { complain } from "../ui/notice.tsx";
import { future, inTurn, openLink, past, replace, revisit, shown, view } from "./desk.ts";
import { keptValues, restoreKept } from "./kept.ts";
import { isSame, linkIn, queryOf } from "./link.ts";
import { type Desk, fetchDesk, storeDesk } from "./store.ts";
import { type Place, placeOf } from "./work.ts";

const NOT_KEPT = "This browser does not keep your work, so save it as SGF";

function causeOf(error: unknown): unknown {
  return error ?? "a private window may store nothing";
}

/** Says whether there was work to pick up. */
async function restore(): Promise<boolean> {
  const desk = await fetchDesk().catch((error) => complain(NOT_KEPT, causeOf(error)));
  if (!desk) return false;
  batch(() => {
    past.value = desk.past;
    future.value = desk.future;
    restoreKept(desk.tools);
  });
  return inTurn(`Could not open ${desk.work.name} again`, () => replace(desk.work));
}

/** An entry of the history returns to its place. Any other address is a link to a position. */
function arrive({ query, place }: Arrival): Promise<boolean> {
  return inTurn("Could not read the link", async () => {
    if (place && (await revisit(place as Place))) return;
    const link = linkIn(query);
    if (query.size > 0 && !isSame(link, view.value.link)) await openLink(link);
  });
}

function publishPosition(): void {
  publish("gomoku", queryOf(view.value.link), placeOf(shown.value.work));
}

/** One write at a time, of whatever is latest. */
function keepStoring(): void {
  let waiting: Desk | undefined;
  let storing = Promise.resolve();
  let hasComplained = false;
  const store = async () => {
    const desk = waiting;
    waiting = undefined;
    if (desk) await storeDesk(desk);
  };
  effect(() => {
    waiting = {
      work: shown.value.work,
      past: past.value,
      future: future.value,
      tools: keptValues(),
    };
    storing = storing.then(store).catch((error) => {
      if (!hasComplained) complain(NOT_KEPT, causeOf(error));
      hasComplained = true;
    });
  });
}

/** Firefox asks the user, so this waits until there is something to lose. */
function askToPersist(): void {
  let hasAsked = false;
  effect(() => {
    if (hasAsked || past.value.length === 0) return;
    hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}

export async function keepInStep(): Promise<void> {
  let first: Arrival | undefined = arrival.peek();
  // The store is never behind, but the address of a reloaded page may be.
  const isAhead = (await restore()) && isReload() && first.place !== undefined;
  if (first.view === "gomoku" && !isAhead) await arrive(first);
  effect(() => {
    const latest = arrival.value;
    if (latest !== first && latest.view === "gomoku")
      untracked(() => arrive(latest).then(publishPosition));
    first = undefined;
  });
  effect(publishPosition);
  keepStoring();
  askToPersist();
}
