import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../../bench/results/run.js';
import { Alert } from './basics.js';

/** An error boundary: an error in its children does not blank the rest of the page. It retries when `at` changes. */
export function Fence({ what, at, children }: { what: string; at?: string; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  useEffect(() => {
    if (error) retry();
  }, [at]);
  if (!error) return <>{children}</>;
  return <Alert>{`${what} cannot be shown, and nothing is lost. The cause: ${messageOf(error)}`}</Alert>;
}
