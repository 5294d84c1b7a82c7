// Reading the values of a link, each of which must be known and well formed.

/** Reads one value, or throws what it must be. */
export type Field<T> = (text: string) => T;
export type Fields<T> = { [Name in keyof T]: Field<T[Name]> };

function must(be: string): never {
  throw new Error(be);
}

export const anyText: Field<string> = (text) => text;

export function oneOf<T extends string>(options: readonly T[], what?: string): Field<T> {
  return (text) =>
    options.find((option) => option === text) ?? must(what ?? `one of ${options.join(", ")}`);
}

export function whole(least: number, most: number): Field<number> {
  return (text) => {
    const fits = /^\d+$/.test(text) && least <= Number(text) && Number(text) <= most;
    return fits ? Number(text) : must(`a number from ${least} to ${most}`);
  };
}

export const pointName: Field<string> = (text) =>
  /^[a-z][1-9]\d?$/i.test(text) ? text.toLowerCase() : must("a point such as h8");

/** A list such as `h8-i9`. */
export function listOf<T>(field: Field<T>): Field<T[]> {
  return (text) =>
    text
      .split("-")
      .filter(Boolean)
      .map((item) => {
        try {
          return field(item);
        } catch (error) {
          return must(
            `a list with "-" between its parts, and "${item}" is not ${(error as Error).message}`,
          );
        }
      });
}

/** The defaults, with what the query changes. */
export function readQuery<T extends object>(
  query: URLSearchParams,
  defaults: T,
  fields: Fields<T>,
): T {
  const values = { ...defaults };
  const names = Object.keys(fields) as (keyof T & string)[];
  for (const [given, text] of query) {
    const name = names.find((name) => name === given);
    if (!name) throw new Error(`it has "${given}", which is none of ${names.join(", ")}`);
    try {
      values[name] = fields[name](text);
    } catch (error) {
      throw new Error(`${name} is "${text}", but must be ${(error as Error).message}`);
    }
  }
  return values;
}
