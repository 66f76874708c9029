import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../bench/results/run.js';

export interface Task<T> {
  readonly busy: boolean;
  readonly output?: T;
  readonly error?: string;
  readonly start: (work: () => Promise<T>) => void;
}

/** Follows a piece of work. The last output stays up meanwhile, and an overtaken one is never shown. */
export function useTask<T>(): Task<T> {
  const [state, setState] = useState<Omit<Task<T>, 'start'>>({ busy: false });
  const started = useRef(0);
  const start = (work: () => Promise<T>): void => {
    const turn = ++started.current;
    const settle = (outcome: { output: T } | { error: string }): void => {
      if (turn === started.current) setState({ busy: false, ...outcome });
    };
    setState(({ output }) => ({ busy: true, output }));
    Promise.resolve()
      .then(work)
      .then(
        (output) => settle({ output }),
        (error: unknown) => settle({ error: messageOf(error) }),
      );
  };
  return { ...state, start };
}
