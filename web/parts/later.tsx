import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../../bench/results/run.js';
import { fetched } from '../fetched.js';
import { Alert, Waiting } from './basics.js';

/** A view whose code is fetched when it is first shown, so that the first screen does not wait for it. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<{ View?: ComponentType<Props>; error?: string }>({});
  const fetch = (): void =>
    void fetched(load()).then(
      (View) => (loaded.value = { View }),
      (cause: unknown) => (loaded.value = { error: messageOf(cause) }),
    );
  return function Later(props: Props) {
    const { View, error } = loaded.value;
    useEffect(() => (View ? undefined : fetch()), []);
    if (View) return <View {...props} />;
    return error ? <Alert>{error}</Alert> : <Waiting>Opening…</Waiting>;
  };
}
