import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that views can follow. */
export class Store<T> {
  private current: T;
  private readonly listeners = new Set<(value: T) => void>();

  constructor(initial: T) {
    this.current = initial;
  }

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }

  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    listener(this.current);
    return () => void this.listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, follow] = useState(store.value);
  useLayoutEffect(() => store.subscribe(follow), [store]);
  return store.value;
}
