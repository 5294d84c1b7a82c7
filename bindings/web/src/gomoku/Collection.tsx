// A file's games: a list to search, and what they played from the present position.

import { computed, signal, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button, Card, plural, Scroller } from "../ui/controls.tsx";
import { complain } from "../ui/notice.tsx";
import { ROWS_PER_PAGE } from "../worker/collection.ts";
import type { Job, Name, Result } from "../worker/jobs.ts";
import { browse, pickGame, shown, view } from "./desk.ts";
import { saveAll } from "./files.ts";

const archive = computed(() => shown.value.archive);
const present = computed(() => shown.value.work.game);
const position = computed(() => view.value.position);
const rule = computed(() => shown.value.work.rule);
const usualRule = computed(() => shown.value.work.usualRule);

interface Search {
  words: string;
  /** A position that the games must reach, as SGF. */
  reaching?: string;
  /** With none, the list has the present game. */
  page?: number;
}

/** A search belongs to its file. */
const search = signal<Search & { file?: Blob }>({ words: "" });
const wanted = computed(
  (): Search => (search.value.file === archive.value?.file ? search.value : { words: "" }),
);

function want(changes: Partial<Search>): void {
  search.value = { ...wanted.value, page: undefined, ...changes, file: archive.value?.file };
}

/** The archive's answer to the latest job, which is asked again whenever its signals change. */
function useAnswer<N extends Name>(name: N, job: () => Job<N>): Result<N> | undefined {
  const answer = useSignal<Result<N>>();
  useSignalEffect(() => {
    let isLatest = true;
    archive.value
      ?.ask(name, job(), undefined, () => isLatest)
      .then(
        (result) => {
          if (isLatest) answer.value = result;
        },
        (error) => complain("Could not look through the games", error),
      );
    return () => {
      isLatest = false;
    };
  });
  return answer.value;
}

function Pages({ total, start }: { total: number; start: number }) {
  const page = start / ROWS_PER_PAGE;
  const last = Math.ceil(total / ROWS_PER_PAGE) - 1;
  const turnTo = (page: number) => () => want({ page });
  const count = (games: number) => games.toLocaleString("en");
  return (
    <div class="buttons">
      <Button label="First games" idle={page === 0} onClick={turnTo(0)}>
        «
      </Button>
      <Button label="Earlier games" idle={page === 0} onClick={turnTo(page - 1)}>
        ‹
      </Button>
      <Button label="Later games" idle={page === last} onClick={turnTo(page + 1)}>
        ›
      </Button>
      <Button label="Last games" idle={page === last} onClick={turnTo(last)}>
        »
      </Button>
      <span class="hint">
        {count(start + 1)} to {count(Math.min(start + ROWS_PER_PAGE, total))} of {count(total)}
      </span>
      <Button onClick={() => want({ words: "", reaching: undefined })}>
        Show the present game
      </Button>
    </div>
  );
}

export function GameList({ count }: { count: number }) {
  const listing = useAnswer("list", () => ({
    words: wanted.value.words,
    reaching: wanted.value.reaching,
    page: wanted.value.page,
    present: present.value,
  }));
  const list = useRef<HTMLUListElement>(null);
  // Only the list scrolls: on a phone, the page must stay where it is.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [listing]);
  return (
    <Card kind="game-list" title="The file's games">
      <div class="buttons">
        <input
          type="search"
          aria-label="Find a game"
          placeholder="Find names or a number"
          value={wanted.value.words}
          onInput={(event) => want({ words: event.currentTarget.value })}
        />
        <Button onClick={saveAll}>Save all {plural(count, "game")}</Button>
      </div>
      {wanted.value.reaching && (
        <p class="hint">
          These games reach the position that you asked about.{" "}
          <button type="button" class="link" onClick={() => want({ reaching: undefined })}>
            List all games
          </button>
        </p>
      )}
      {listing?.total === 0 && <p role="status">No game has all of those words.</p>}
      <ul class="games" aria-label="Games" ref={list}>
        {listing?.rows.map(({ game, title }) => (
          <li key={game}>
            <button
              type="button"
              aria-current={game === present.value}
              onClick={() => pickGame(game)}
            >
              {title}
            </button>
          </li>
        ))}
      </ul>
      {listing && listing.total > ROWS_PER_PAGE && (
        <Pages total={listing.total} start={listing.start} />
      )}
    </Card>
  );
}

export function Explorer() {
  const explored = useAnswer("explore", () => ({
    sgf: position.value,
    rule: rule.value,
    usualRule: usualRule.value,
  }));
  const list = () => {
    want({ words: "", reaching: position.value });
    document.querySelector(".game-list")?.scrollIntoView({ block: "nearest" });
  };
  if (!explored) return null;
  const { games, opening, next } = explored;
  return (
    <Card kind="explorer" title="Played from here">
      <p class="hint">
        {opening && <b>{opening}. </b>}
        This position is in {plural(games, "game")} of the file, in any order and orientation.{" "}
        {games > 0 && (archive.value?.count ?? 0) > 1 && (
          <button type="button" class="link" onClick={list}>
            List them
          </button>
        )}
      </p>
      {next.length > 0 && (
        <Scroller label="The moves that were played">
          <table class="played">
            <thead>
              <tr>
                {["move", "games", "Black won", "drawn", "White won", "no result"].map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {next.map(({ point, games, xWins, draws, oWins, noResult, opening }) => (
                <tr key={point}>
                  <td>
                    <button type="button" class="link" onClick={() => browse(point)}>
                      {point}
                    </button>{" "}
                    <small>{opening}</small>
                  </td>
                  {[games, xWins, draws, oWins, noResult].map((count, column) => (
                    <td key={column}>{count.toLocaleString("en")}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </Card>
  );
}
