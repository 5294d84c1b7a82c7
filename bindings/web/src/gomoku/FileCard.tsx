// What the file says of its game, and the way to its other games.

import { Button, Card, capitalised } from "../ui/controls.tsx";
import { pickGame, setRule, shown } from "./desk.ts";
import { RULES } from "./link.ts";

function Neighbours({ game, count }: { game: number; count: number }) {
  return (
    <div class="buttons neighbours">
      <Button label="Previous game" idle={game === 0} onClick={() => pickGame(game - 1)}>
        ‹
      </Button>
      <span>
        Game {(game + 1).toLocaleString("en")} of {count.toLocaleString("en")}
      </span>
      <Button label="Next game" idle={game === count - 1} onClick={() => pickGame(game + 1)}>
        ›
      </Button>
    </div>
  );
}

export function FileCard() {
  const { work, archive, heading } = shown.value;
  const { names, result, warnings } = heading;
  const isNamed = names.some(Boolean) || Boolean(result);
  const count = archive?.count ?? 1;
  if (!isNamed && count === 1 && warnings.length === 0) return null;
  const players = `${names[0] ?? "Black"} – ${names[1] ?? "White"}`;
  return (
    <Card kind="file" title={work.name}>
      {count > 1 && <Neighbours game={work.game} count={count} />}
      {isNamed && <p data-testid="players">{[players, result].filter(Boolean).join(", ")}</p>}
      {warnings.map((warning) => (
        <p key={warning} class="hint">
          Note: {warning}
        </p>
      ))}
    </Card>
  );
}

/** Stands in the board's place while the file names a rule that is not known. */
export function RuleQuestion({ cause }: { cause: string }) {
  return (
    <Card title="Which rule applies?">
      <p class="alarm">{capitalised(cause)}.</p>
      <div class="buttons">
        {RULES.map((rule) => (
          <Button key={rule} onClick={() => setRule(rule)}>
            {capitalised(rule)}
          </Button>
        ))}
      </div>
    </Card>
  );
}
