// How a view asks the library something.

import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../bench/results/run.js';
import { Lane } from './lane.js';
import type { Explorers } from './messages.js';

type Input<Name extends keyof Explorers> = Parameters<Explorers[Name]>[0];
export type Output<Name extends keyof Explorers> = Awaited<ReturnType<Explorers[Name]>>;

// Timing takes seconds, so it must not hold up the quick calls.
const lanes = { quick: new Lane(), timing: new Lane() };

export interface Answer<T> {
  /** While it is true, `output` is the answer to an earlier input. */
  readonly busy: boolean;
  readonly output?: T;
  readonly error?: string;
}

/** Follows `input`, which is JSON. A new one ends the work on the last, and `null` asks nothing. */
export function useAnswer<Name extends keyof Explorers>(name: Name, input: Input<Name> | null): Answer<Output<Name>> {
  const question = JSON.stringify({ input });
  const [last, setLast] = useState<{ question: string; output?: Output<Name>; error?: string }>();
  const isCurrent = last?.question === question;
  useEffect(() => {
    if (input === null || (isCurrent && !last.error)) return;
    const wanted = new AbortController();
    void lanes[name === 'timeFields' ? 'timing' : 'quick']
      .call({ type: 'call', name, input }, wanted.signal)
      .then(
        (output) => ({ output: output as Output<Name> }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      .then((outcome) => wanted.signal.aborted || setLast({ question, ...outcome }));
    return () => wanted.abort();
  }, [name, question]);
  if (input === null) return { busy: false };
  return { busy: !isCurrent, output: last?.output, error: isCurrent ? last.error : undefined };
}
