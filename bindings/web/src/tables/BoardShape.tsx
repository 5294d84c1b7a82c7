// The board that window tables are made for.

import { numberIn } from "../route.ts";
import { range, Select } from "../ui/controls.tsx";

export type Shape = { width: number; height: number; length: number };

const SIDES = range(1, 64);
const LENGTHS = range(2, 16);

export function shapeInRoute(): Shape {
  return {
    width: numberIn("width", 15),
    height: numberIn("height", 15),
    length: numberIn("length", 5),
  };
}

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
        onChange={(width) => onChange({ ...shape, width })}
      />
      <Select
        label="Height"
        options={SIDES}
        value={height}
        onChange={(height) => onChange({ ...shape, height })}
      />
      <Select
        label="Length"
        options={LENGTHS}
        value={length}
        onChange={(length) => onChange({ ...shape, length })}
      />
    </>
  );
}
