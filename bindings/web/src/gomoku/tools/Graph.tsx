// Black's win rate through a game. It is a slider over the moves.

import { percent } from "../words.ts";

const WIDTH = 400;
const HEIGHT = 130;
const PAD = 8;

interface Props {
  rates: number[];
  ply: number;
  /** The plies of the mistakes. */
  marked: number[];
  onPick: (ply: number) => void;
}

export function Graph({ rates, ply, marked, onPick }: Props) {
  const last = Math.max(1, rates.length - 1);
  const x = (ply: number) => PAD + (ply / last) * (WIDTH - 2 * PAD);
  const y = (rate = 0.5) => PAD + (1 - rate) * (HEIGHT - 2 * PAD);
  const curve = rates.map((rate, ply) => `${x(ply)} ${y(rate)}`).join("L");
  const pick = (ply: number) => onPick(Math.max(0, Math.min(Math.round(ply), last)));

  const onClick = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    pick((((event.clientX - left) / width) * WIDTH - PAD) * (last / (WIDTH - 2 * PAD)));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: last }[event.key];
    if (wanted === undefined || event.altKey) return;
    event.preventDefault();
    pick(wanted);
  };

  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label="Black's win rate"
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={ply}
      aria-valuetext={`${percent(rates[ply] ?? 0)} after move ${ply}`}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <rect class="white" x={PAD} y={PAD} width={WIDTH - 2 * PAD} height={HEIGHT - 2 * PAD} />
        <path class="black" d={`M${x(0)} ${y(0)}L${curve}V${y(0)}z`} />
        <path class="even" d={`M${x(0)} ${y()}H${x(last)}`} />
        <text x={PAD + 6} y={PAD + 14} class="over-white">
          White
        </text>
        <text x={PAD + 6} y={HEIGHT - PAD - 6} class="over-black">
          Black
        </text>
        <path class="now" d={`M${x(ply)} 0V${HEIGHT}`} />
        {marked.map((ply) => (
          <path
            key={ply}
            class="fault"
            transform={`translate(${x(ply)} ${y(rates[ply])})`}
            d="M0-6 6 0 0 6-6 0z"
          />
        ))}
      </svg>
    </div>
  );
}
