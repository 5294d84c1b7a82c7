// The description and the moves, which the link holds, and the rules and the position that they give.

import { batch, computed, effect, signal } from "@preact/signals";
import { anyText, listOf, oneOf } from "../query.ts";
import { extraOf, rememberExtra } from "../route.ts";
import { settings } from "../tables/settings.ts";
import { messageOf } from "../ui/notice.tsx";
import { builtInNames, builtInText, type Fault, namesIn, Rules } from "./module.ts";

interface Values {
  /** The built-in variant, until its description is edited. */
  game: string;
  /** The edited description. */
  ini: string;
  /** Which of its variants is played. The default is the last. */
  play: string;
  fen: string;
  moves: string[];
}

interface Source {
  ini: string;
  name: string;
}

/** What the tab keeps beside the link. */
interface Extra {
  /** The last description that had no fault. */
  good: Source;
  /** What was shown before each choice of another game, the latest last. */
  earlier: { values: Values; good: Source }[];
}

const CAMELS = `[camel-chess:chess]
# The knight N also leaps as a camel, C.
customPiece1 = n:NC
promotionPieceTypes = nbrq
`;
const BLANK: Values = { game: "", ini: "", play: "", fen: "", moves: [] };
const MOST_UNDONE = 30;

export const BUILT_IN = builtInNames().sort();

export const { values, change } = settings<Values>({
  view: "variants",
  defaults: BLANK,
  example: { ini: CAMELS },
  fields: {
    game: oneOf(BUILT_IN, "a built-in variant, such as shogi"),
    ini: anyText,
    play: anyText,
    fen: anyText,
    // A typed link's plus sign is read as a space.
    moves: listOf((move) => move.replace(" ", "+")),
  },
});

const extra = extraOf("variants") as Extra | undefined;
export const earlier = signal(extra?.earlier ?? []);

export const text = computed(() => values.value.ini || builtInText(values.value.game));
export const names = computed(() => namesIn(text.value));
export const chosen = computed(
  () => names.value.find((name) => name === values.value.play) ?? names.value.at(-1) ?? "",
);

function load(source: Source) {
  const rules = new Rules(source.ini, source.name);
  return { source, rules, about: rules.about() };
}

/** The rules on the board. They stay while the description has a fault. */
export const good = signal(load(extra?.good ?? { ini: CAMELS, name: "camel-chess" }));
export const fault = signal<Fault>();

function adopt(source: Source): void {
  const before = good.peek();
  good.value = load(source);
  before.rules.free();
}

effect(() => {
  try {
    adopt({ ini: text.value, name: chosen.value });
    fault.value = undefined;
  } catch (error) {
    fault.value =
      error instanceof Error ? { line: undefined, text: messageOf(error) } : (error as Fault);
  }
});
effect(() =>
  rememberExtra("variants", { good: good.value.source, earlier: earlier.value } satisfies Extra),
);

export const shown = computed(() =>
  good.value.rules.show({ fen: values.value.fen, moves: values.value.moves }),
);

export function play(move: string): void {
  change({ moves: [...shown.value.played, move] });
}

export function takeBack(): void {
  change({ moves: shown.value.played.slice(0, -1) });
}

/** Makes a change that would lose work, in such a way that `undo` brings the work back. */
export function replace(changes: Partial<Values>): void {
  earlier.value = [...earlier.value, { values: values.value, good: good.value.source }].slice(
    -MOST_UNDONE,
  );
  change(changes);
}

export function chooseGame(game: string): void {
  // Going through the list by keyboard must not push typed work out of reach.
  const { ini, fen, moves } = values.value;
  const hasWork = ini !== "" || fen !== "" || moves.length > 0;
  (hasWork || earlier.value.length === 0 ? replace : change)({ ...BLANK, game });
}

export function undo(): void {
  const last = earlier.value.at(-1);
  earlier.value = earlier.value.slice(0, -1);
  if (!last) return;
  batch(() => {
    adopt(last.good);
    change(last.values);
  });
}
