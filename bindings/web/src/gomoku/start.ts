// Picks the stored work up, and from then on keeps the store and the address bar in step with the desk.

import { batch, effect, signal, untracked } from "@preact/signals";
import { type Arrival, arrival, isReload, publish } from "../route.ts";
import { complain } from "../ui/notice.tsx";
import { future, inTurn, openLink, past, replace, revisit, shown, view } from "./desk.ts";
import { keptValues, restoreKept } from "./kept.ts";
import { isSame, linkIn, queryOf } from "./link.ts";
import { reviews, reviewsIn } from "./reviews.ts";
import { worksOf } from "./shelves.ts";
import { cannotStore, type Desk, fetchDesk, storeDesk } from "./store.ts";
import { type Place, placeOf } from "./work.ts";

/** Says whether there was work to pick up. */
async function restore(): Promise<boolean> {
  const { desk, lost } = (await fetchDesk().catch(cannotStore)) ?? {};
  const tellLoss = () => {
    const cause =
      "it is not in this browser's store, so only the games that were stored beside it are here";
    if (lost) complain(`Could not open ${lost} again`, cause);
  };
  if (!desk) {
    tellLoss();
    return false;
  }
  batch(() => {
    past.value = desk.past;
    future.value = desk.future;
    restoreKept(desk.tools);
    reviews.value = reviewsIn(desk.tools);
  });
  return inTurn(`Could not open ${desk.work.name} again`, () => replace(desk.work).then(tellLoss));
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

const writes = signal(0);

/** Writes the work again, though it has not changed. */
export function storeAgain(): void {
  writes.value += 1;
}

/** The desk as it stands, with the reviews of the games that it can still show. */
function presentDesk(): Desk {
  const desk = { work: shown.value.work, past: past.value, future: future.value };
  const origins = [...new Set(worksOf(desk).map(({ origin }) => `${origin} `))];
  const isShown = ([key]: [string, unknown]) => origins.some((origin) => key.startsWith(origin));
  const kept = Object.fromEntries(Object.entries(reviews.value).filter(isShown));
  return { ...desk, tools: { ...keptValues(), reviews: kept } };
}

/** One write at a time, of whatever is latest. */
function keepStoring(): void {
  let isDue = false;
  let storing = Promise.resolve();
  const store = async () => {
    if (!isDue) return;
    isDue = false;
    const { study, work } = shown.value;
    // Only a file may not fit, and the study may be gone by the time that shows.
    const sgf = work.file ? study.sgf() : "";
    await storeDesk(presentDesk(), sgf);
  };
  effect(() => {
    // Reading them is what makes this run again when they change.
    void [writes.value, shown.value, past.value, future.value, reviews.value, keptValues()];
    isDue = true;
    storing = storing.then(store);
  });
  // What was stored may have been removed while the tab was out of sight.
  document.addEventListener("visibilitychange", () => document.hidden || storeAgain());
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
