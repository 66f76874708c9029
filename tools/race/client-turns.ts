// Runs in the engine under test, on two builds of tests/package/noble-clients.js.
import { estimate, type Estimate } from '../../bench/statistics.js';

type Call = () => Promise<unknown>;

interface Clients {
  curveBoundCalls(): Promise<Record<string, Call>>;
  report(): Promise<string>;
}

const [WARM_UP_MS, TURN_MS, ROUNDS] = [500, 50, 15];

/** The mean time of a call, over at least `milliseconds`. */
async function timeOf(call: Call, milliseconds: number): Promise<number> {
  const began = performance.now();
  let count = 0;
  for (; performance.now() - began < milliseconds; count++) await call();
  return (performance.now() - began) / count;
}

export async function takeTurns(ours: Clients, theirs: Clients): Promise<Record<string, Estimate>> {
  if ((await ours.report()) !== (await theirs.report())) throw new Error('The two builds give different outputs.');
  const [ourCalls, theirCalls] = [await ours.curveBoundCalls(), await theirs.curveBoundCalls()];
  const ratios: Record<string, Estimate> = {};
  for (const name of Object.keys(ourCalls)) {
    const round = async (milliseconds: number): Promise<number> =>
      (await timeOf(theirCalls[name], milliseconds)) / (await timeOf(ourCalls[name], milliseconds));
    await round(WARM_UP_MS);
    const rounds: number[] = [];
    while (rounds.length < ROUNDS) rounds.push(await round(TURN_MS));
    ratios[name] = estimate(rounds);
  }
  return ratios;
}
