// How a view asks the library something.

import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../bench/results/run.js';
import { Lane } from './lane.js';
import type { Explorers } from './messages.js';

type Input<Name extends keyof Explorers> = Parameters<Explorers[Name]>[0];
export type Output<Name extends keyof Explorers> = Awaited<ReturnType<Explorers[Name]>>;

const lane = new Lane();

/** Answers come in the order of asking. */
export const ask = <Name extends keyof Explorers>(
  name: Name,
  input: Input<Name>,
  signal = new AbortController().signal,
): Promise<Output<Name>> => lane.call({ type: 'call', name, input }, signal) as Promise<Output<Name>>;

export interface Answer<T> {
  /** While it is true, `output` is the answer to an earlier input. */
  readonly busy: boolean;
  readonly output?: T;
  readonly error?: string;
}

/** Asks again whenever `input`, which must be JSON data, changes. A new input cancels the work on the previous one. */
export function useAnswer<Name extends keyof Explorers>(name: Name, input: Input<Name>): Answer<Output<Name>> {
  const question = JSON.stringify({ input });
  const [last, setLast] = useState<{ question: string; output?: Output<Name>; error?: string }>();
  const isCurrent = last?.question === question;
  useEffect(() => {
    if (isCurrent && !last.error) return;
    const wanted = new AbortController();
    void ask(name, input, wanted.signal)
      .then(
        (output) => ({ output }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      .then((outcome) => wanted.signal.aborted || setLast({ question, ...outcome }));
    return () => wanted.abort();
  }, [name, question]);
  return { busy: !isCurrent, output: last?.output, error: isCurrent ? last.error : undefined };
}
