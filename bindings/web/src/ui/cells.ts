// Where a board's squares lie in its picture. Row 0 is at the bottom.

export interface Cell {
  column: number;
  row: number;
}

/** The side of a square, in the picture's units. */
export const UNIT = 40;

/** The columns that have a letter. */
export const LETTERS = 26;

const FIRST_LETTER = "a".charCodeAt(0);

export function letter(column: number): string {
  return String.fromCharCode(FIRST_LETTER + column);
}

export function nameOf({ column, row }: Cell): string {
  return `${letter(column)}${row + 1}`;
}

export function cellOf(name: string): Cell {
  return { column: name.charCodeAt(0) - FIRST_LETTER, row: Number(name.slice(1)) - 1 };
}

export function allCells(width: number, height: number): Cell[] {
  const cell = (_: unknown, index: number) => ({
    column: index % width,
    row: Math.floor(index / width),
  });
  return Array.from({ length: width * height }, cell);
}

export function centre({ column, row }: Cell): { x: number; y: number } {
  return { x: column * UNIT, y: -row * UNIT };
}

/** The transform that puts a drawing on a square. */
export function on(cell: Cell | string): string {
  const { x, y } = centre(typeof cell === "string" ? cellOf(cell) : cell);
  return `translate(${x} ${y})`;
}

/** The path from one square to another. */
export function between(from: Cell, to: Cell): string {
  return `M${centre(from).x} ${centre(from).y}L${centre(to).x} ${centre(to).y}`;
}
