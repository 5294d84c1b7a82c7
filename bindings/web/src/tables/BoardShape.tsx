// The board that window tables are made for.

import { type Fields, whole } from "../query.ts";
import { range, Select } from "../ui/controls.tsx";

export type Shape = { width: number; height: number; length: number };

const SIDES = range(1, 64);
const LENGTHS = range(2, 16);

export const GOMOKU: Shape = { width: 15, height: 15, length: 5 };
export const SHAPE_FIELDS: Fields<Shape> = {
  width: whole(1, 64),
  height: whole(1, 64),
  length: whole(2, 16),
};

export function BoardShape({
  shape,
  onChange,
}: {
  shape: Shape;
  onChange: (shape: Shape) => void;
}) {
  const { width, height, length } = shape;
  return (
    <>
      <Select
        label="Width"
        options={SIDES}
        value={width}
        onChange={(width) => onChange({ width, height, length })}
      />
      <Select
        label="Height"
        options={SIDES}
        value={height}
        onChange={(height) => onChange({ width, height, length })}
      />
      <Select
        label="Length"
        options={LENGTHS}
        value={length}
        onChange={(length) => onChange({ width, height, length })}
      />
    </>
  );
}
