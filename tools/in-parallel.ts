import { availableParallelism } from 'node:os';

/** As `Promise.all` over a `map`, with one job at a time for each core. */
export async function inParallel<Job, Result>(
  jobs: readonly Job[],
  run: (job: Job) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = jobs.entries();
  async function takeJobs(): Promise<void> {
    for (const [i, job] of waiting) results[i] = await run(job);
  }
  await Promise.all(Array.from({ length: availableParallelism() }, takeJobs));
  return results;
}
