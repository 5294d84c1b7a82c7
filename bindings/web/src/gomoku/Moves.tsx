// The line of moves, its variations and comments, and the ways to step through them.

import { useEffect, useRef } from "preact/hooks";
import { Button, Card } from "../ui/controls.tsx";
import { enter, go, play, redo, shown, takeBack, undo, view, visited } from "./desk.ts";
import type { Tool } from "./tools/tool.ts";
import { status } from "./words.ts";

/** Changes the present move for the variation before or after it. */
function sidestep(change: number): void {
  const { steps, depth, branches } = view.value;
  const forks = steps.slice(0, depth + 1).filter(({ siblings }) => siblings > 0);
  const count = (steps[depth]?.siblings ?? 0) + 1;
  enter(depth - 1, ((branches[forks.length - 1] ?? 0) + change + count) % count);
}

/** Whether the control that has the focus has a use for this key. */
function isTaken({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  const moves = /^(Arrow|Home|End)/.test(key);
  const takers = `textarea, select, [type=search]${moves ? ", input, .scroller" : ""}`;
  return defaultPrevented || (target as Element).matches(takers);
}

/** What a key does anywhere on the page. */
export function stepByKey(event: KeyboardEvent, tool: Tool): void {
  const { steps, depth } = view.value;
  if (isTaken(event) || event.altKey) return;
  const hasSiblings = Boolean(steps[depth]?.siblings);
  const actions: Record<string, false | (() => void)> = {
    ArrowLeft: () => go(depth - 1),
    ArrowRight: () => go(depth + 1),
    ",": () => go(depth - 1),
    ".": () => go(depth + 1),
    Home: () => go(0),
    End: () => go(steps.length - 1),
    ArrowUp: hasSiblings && (() => sidestep(-1)),
    ArrowDown: hasSiblings && (() => sidestep(1)),
    Backspace: depth > 0 && (tool.takeBack ?? takeBack),
  };
  const commands: typeof actions = { z: event.shiftKey ? redo : undo, y: redo };
  const action =
    event.ctrlKey || event.metaKey ? commands[event.key.toLowerCase()] : actions[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

export function Steps({ tool }: { tool: Tool }) {
  const { steps, depth, toMove, end } = view.value;
  const last = steps.length - 1;
  return (
    <div class="steps">
      <p role="status" data-testid="status">
        <i class={`disc ${end ? (end.winner ?? "") : toMove}`} /> {status(view.value)}
      </p>
      <div class="buttons">
        <Button label="First position" idle={depth === 0} onClick={() => go(0)}>
          «
        </Button>
        <Button label="Back" idle={depth === 0} onClick={() => go(depth - 1)}>
          ‹
        </Button>
        <Button label="Forward" idle={depth >= last} onClick={() => go(depth + 1)}>
          ›
        </Button>
        <Button label="Last position" idle={depth >= last} onClick={() => go(last)}>
          »
        </Button>
        <Button idle={depth === 0} onClick={tool.takeBack ?? takeBack}>
          Take back
        </Button>
        <Button idle={end !== undefined} onClick={tool.pass ?? (() => play(undefined))}>
          Pass
        </Button>
      </div>
    </div>
  );
}

export function Moves() {
  const { steps, depth, choices, comment, labels } = view.value;
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls: on a phone, the page must stay on the board.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({
      top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2,
      left: (current?.offsetLeft ?? 0) - list.current.clientWidth / 2,
    });
  }, [depth, steps.length]);
  const onGame = shown.value.heading.comment;
  const ownDepth = depth - visited.value.length;
  let number = 0;
  return (
    <Card kind="line-of-play" title="Moves">
      <ol class="moves" ref={list}>
        {steps.slice(1).map((step, index) => {
          number += step.stone ? 1 : 0;
          return (
            <li key={index} class={index >= ownDepth && ownDepth < depth ? "visited" : undefined}>
              <button
                type="button"
                tabIndex={index + 1 === Math.max(1, depth) ? 0 : -1}
                aria-current={index + 1 === depth ? "step" : undefined}
                onClick={() => go(index + 1)}
              >
                {step.stone && <small>{number}</small>} {step.name}
                {step.siblings > 0 && <sup title="It has variations">+{step.siblings}</sup>}
                {step.hasComment && <sup title="It has a comment">*</sup>}
              </button>
            </li>
          );
        })}
      </ol>
      {ownDepth < depth && (
        <p class="hint">
          The moves in italics are from other games, and are not saved.{" "}
          <button type="button" class="link" onClick={() => go(ownDepth)}>
            Back to this game
          </button>
        </p>
      )}
      {choices.length > 1 && (
        <div class="buttons">
          <span class="hint">Next:</span>
          {choices.map((choice, branch) => (
            <Button key={branch} onClick={() => enter(depth, branch)}>
              {choice.name}
            </Button>
          ))}
        </div>
      )}
      {comment && <blockquote data-testid="comment">{comment}</blockquote>}
      {onGame && onGame !== comment && <blockquote class="hint">{onGame}</blockquote>}
      {labels.length > 0 && (
        <p class="hint">{labels.map(([point, label]) => `${point}: ${label}`).join(", ")}</p>
      )}
    </Card>
  );
}

export function Keys() {
  return (
    <p class="hint keys">
      <kbd>←</kbd> <kbd>→</kbd> step, or <kbd>,</kbd> <kbd>.</kbd> from the board. <kbd>↑</kbd>{" "}
      <kbd>↓</kbd> change the variation. <kbd>Backspace</kbd> takes back, and <kbd>Ctrl</kbd>{" "}
      <kbd>Z</kbd> undoes.
    </p>
  );
}
