// The work of other tabs, open or closed. It stays in the store until the user deletes it.

import { signal } from "@preact/signals";
import { Button, plural } from "../ui/controls.tsx";
import { complain } from "../ui/notice.tsx";
import { inTurn, replace } from "./desk.ts";
import { reviews, reviewsIn } from "./reviews.ts";
import { type KeyedShelf, listShelves, tidy, withOwnWork } from "./shelves.ts";
import { storeAgain } from "./start.ts";
import { ownShelf, roomWasMade, unpack } from "./store.ts";

const others = signal<KeyedShelf[]>([]);

async function look(): Promise<void> {
  const shelves = await listShelves();
  const ownFirst = shelves.toSorted(
    (a, b) => Number(b.key === ownShelf) - Number(a.key === ownShelf),
  );
  others.value = withOwnWork(ownFirst).filter(({ key }) => key !== ownShelf);
}

function open(shelf: KeyedShelf): void {
  const { name } = shelf.desk.work;
  inTurn(`Could not open ${name}`, async () => {
    const { desk } = await unpack(shelf.desk);
    if (!desk) throw new Error("its file is no longer in this browser's store");
    await replace(desk.work, `opening ${name}`);
    reviews.value = { ...reviewsIn(desk.tools), ...reviews.value };
  });
}

async function remove({ key, desk }: KeyedShelf): Promise<void> {
  if (!confirm(`Delete the stored work on ${desk.work.name}?`)) return;
  await tidy(key);
  roomWasMade();
  storeAgain();
  await look();
}

export function OtherWork() {
  const failed = (error: unknown) => complain("Could not use this browser's store", error);
  return (
    <details class="terms" onToggle={() => look().catch(failed)}>
      <summary>Work from other tabs</summary>
      {others.value.length === 0 && <p class="hint">There is none that this tab lacks.</p>}
      <ul class="other-work">
        {others.value.map((shelf) => (
          <li key={shelf.key} class="buttons">
            <span>
              {shelf.desk.work.name}, {plural(shelf.desk.past.length, "change")},{" "}
              {new Date(shelf.time).toLocaleString()}
            </span>
            <Button onClick={() => open(shelf)}>Bring it here</Button>
            <Button onClick={() => remove(shelf).catch(failed)}>Delete</Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
