// Welch's t between two sets of times, as in Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?" (2017).

/** Interruptions only ever add time, and drown a small difference. So the slowest calls are also left out. */
const SHARES_KEPT = [1, 0.9, 0.5];

function summaryOf(times) {
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const variance = times.reduce((sum, time) => sum + (time - mean) ** 2, 0) / (times.length - 1);
  return { mean, squaredError: variance / times.length };
}

export function welch(first, second) {
  const [a, b] = [first, second].map(summaryOf);
  return { t: (a.mean - b.mean) / Math.sqrt(a.squaredError + b.squaredError), difference: a.mean - b.mean };
}

/** The comparison with the largest |t|, over each share of the quickest calls. */
export function strongestDifference(first, second) {
  const all = Float64Array.from([first, second].flat()).sort();
  const comparisons = SHARES_KEPT.map((share) => {
    const limit = all[Math.ceil(share * all.length) - 1];
    return welch(...[first, second].map((times) => times.filter((time) => time <= limit)));
  });
  // Where a share leaves one set nearly empty, its t is NaN and another share decides.
  return comparisons.reduce((best, next) => (Math.abs(next.t) > Math.abs(best.t) ? next : best));
}
