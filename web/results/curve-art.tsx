// The picture on the first screen: y² = x³ − x + 1 over the reals, on top of the same equation's points modulo a prime.

const PRIME = 97;
const cubic = (x: number): number => x ** 3 - x + 1;
const ROOT = -1.324717957;

const SIZE = 400;
const place = (x: number, y: number): [number, number] => [175 + 95 * x, SIZE / 2 - 70 * y];

const residues = Array.from({ length: PRIME }, (_, value) => value);
const dots = residues.flatMap((x) => residues.filter((y) => (y * y - cubic(x)) % PRIME === 0).map((y) => [x, y]));

// Steps grow as a square, so that they are finest where the curve turns at its root.
const outline = Array.from({ length: 161 }, (_, index) => {
  const along = index / 80 - 1;
  const x = ROOT + 3.3 * along ** 2;
  return place(x, Math.sign(along) * Math.sqrt(Math.max(0, cubic(x)))).join();
});

// The chord through P and Q meets the curve once more, and that point's mirror image is P + Q.
const [px, qx] = [-1.25, 0.1];
const [py, qy] = [px, qx].map((x) => Math.sqrt(cubic(x)));
const slope = (qy - py) / (qx - px);
const rx = slope ** 2 - px - qx;
const chord = (x: number): [number, number] => place(x, py + slope * (x - px));
const sum = place(rx, -(py + slope * (rx - px)));
const marks = [
  { name: 'P', at: place(px, py), shift: [-20, -12] },
  { name: 'Q', at: place(qx, qy), shift: [-4, -16] },
  { name: 'P + Q', at: sum, shift: [16, 0] },
];

export function CurveArt() {
  return (
    <svg class="art" viewBox={`0 0 ${SIZE} ${SIZE}`} aria-hidden="true">
      {dots.map(([x, y]) => (
        <circle class="dot" cx={8 + (x * (SIZE - 16)) / PRIME} cy={8 + (y * (SIZE - 16)) / PRIME} r="2.6" />
      ))}
      <polyline class="chord" points={[chord(-1.75), chord(2.2)].join(' ')} />
      <polyline class="chord mirror" points={[chord(rx), sum].join(' ')} />
      <polyline class="curve" points={outline.join(' ')} />
      <circle class="point third" cx={chord(rx)[0]} cy={chord(rx)[1]} r="5" />
      {marks.map(({ name, at: [x, y], shift }) => (
        <>
          <circle class="point" cx={x} cy={y} r="7" />
          <text x={x + shift[0]} y={y + shift[1]}>
            {name}
          </text>
        </>
      ))}
    </svg>
  );
}
