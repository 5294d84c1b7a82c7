// What the file says of its game, and its other games.

import { Card } from "../ui/controls.tsx";
import { Explorer, GameList } from "./Collection.tsx";
import { shown } from "./desk.ts";

export function FileCard() {
  const { work, archive, heading } = shown.value;
  const { names, result, comment, warnings } = heading;
  const isNamed = names.some(Boolean) || Boolean(result);
  const count = archive?.count ?? 1;
  if (!isNamed && count === 1 && !comment && warnings.length === 0) return null;
  const players = `${names[0] ?? "Black"} – ${names[1] ?? "White"}`;
  return (
    <>
      <Card title={work.name}>
        {isNamed && <p data-testid="players">{[players, result].filter(Boolean).join(", ")}</p>}
        {comment && <blockquote>{comment}</blockquote>}
        {warnings.map((warning) => (
          <p key={warning} class="hint">
            Note: {warning}
          </p>
        ))}
        {count > 1 && <GameList count={count} />}
      </Card>
      {count > 1 && <Explorer />}
    </>
  );
}
