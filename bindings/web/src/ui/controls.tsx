// The controls that every view shares.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Options<T> {
  label: string;
  options: readonly T[];
  value: T;
  onChange: (value: T) => void;
  text?: (option: T) => string;
}

export function capitalised(word: string | number): string {
  return `${word}`.replace(/^./, (first) => first.toUpperCase());
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A row of a few options. */
export function Choice<T extends string | number>(props: Options<T> & { bare?: boolean }) {
  const { label, options, value, onChange, text = capitalised, bare } = props;
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={bare ? "unseen" : undefined}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A list of many. */
export function Select<T extends string | number>(props: Options<T>) {
  const { label, options, value, onChange, text = String } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {text(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  /** Whether it holds more than a short name. */
  isLong?: boolean;
  onChange: (value: string) => void;
}

export function TextField({ label, value, placeholder, isLong, onChange }: TextProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        size={10}
        maxLength={isLong ? undefined : 60}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={value}
        placeholder={placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

interface ButtonProps {
  onClick: () => void;
  children: ComponentChildren;
  /** The name of a button that shows only a sign. */
  label?: string;
  primary?: boolean;
  idle?: boolean;
  pressed?: boolean;
}

/** An idle button stays focusable, so that the keyboard does not lose its place. */
export function Button({ onClick, children, label, primary, idle, pressed }: ButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-label={label}
      title={label}
      aria-disabled={idle}
      aria-pressed={pressed}
      onClick={() => idle || onClick()}
    >
      {children}
    </button>
  );
}

interface CardProps {
  title?: string;
  /** A class that places it. */
  kind?: string;
  children: ComponentChildren;
}

export function Card({ title, kind = "", children }: CardProps) {
  return (
    <section class={`card ${kind}`} aria-label={title}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** Wide content that scrolls by itself, and by the keyboard. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls only what has the focus
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
