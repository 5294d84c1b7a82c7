// What the file says of its game, and its other games.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Button, Card, plural } from "../ui/controls.tsx";
import { pickGame, shown } from "./desk.ts";
import { saveAll } from "./files.ts";
import type { Summary } from "./module.ts";

const MOST_LISTED = 200;

function players([black, white]: Summary["names"]): string {
  return `${black ?? "Black"} – ${white ?? "White"}`;
}

function title({ names, result, moves, fault }: Summary, game: number): string {
  const facts = fault ? [`faulty: ${fault}`] : [players(names), result, plural(moves, "move")];
  return `${game + 1}. ${facts.filter(Boolean).join(", ")}`;
}

function GameList({ summaries, current }: { summaries: Summary[]; current: number }) {
  const search = useSignal("");
  const wanted = search.value.trim().toLowerCase();
  const titles = useMemo(
    () => summaries.map((summary, game) => ({ game, text: title(summary, game) })),
    [summaries],
  );
  const matches = useMemo(
    () => titles.filter(({ text }) => text.toLowerCase().includes(wanted)),
    [titles, wanted],
  );
  return (
    <>
      <div class="buttons">
        <input
          type="search"
          aria-label="Find a game"
          placeholder="Find a name or a number"
          onInput={(event) => {
            search.value = event.currentTarget.value;
          }}
        />
        <Button onClick={saveAll}>Save all {plural(summaries.length, "game")}</Button>
      </div>
      <ul class="games" aria-label="Games">
        {matches.slice(0, MOST_LISTED).map(({ game, text }) => (
          <li key={game}>
            <button type="button" aria-current={game === current} onClick={() => pickGame(game)}>
              {text}
            </button>
          </li>
        ))}
      </ul>
      {matches.length > MOST_LISTED && (
        <p class="hint">
          These are the first {MOST_LISTED} of {plural(matches.length, "game")}.
        </p>
      )}
    </>
  );
}

export function FileCard() {
  const { work, games, heading } = shown.value;
  const { names, result, comment, warnings } = heading;
  const isNamed = names.some(Boolean) || Boolean(result);
  const isCollection = games.summaries.length > 1;
  if (!isNamed && !isCollection && !comment && warnings.length === 0) return null;
  return (
    <Card title={work.name}>
      {isNamed && (
        <p data-testid="players">{[players(names), result].filter(Boolean).join(", ")}</p>
      )}
      {comment && <blockquote>{comment}</blockquote>}
      {warnings.map((warning) => (
        <p key={warning} class="hint">
          Note: {warning}
        </p>
      ))}
      {isCollection && <GameList summaries={games.summaries} current={work.game} />}
    </Card>
  );
}
