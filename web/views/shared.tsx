import { useEffect, useState } from 'preact/hooks';
import outlines from 'virtual:outlines';
import { messageOf } from '../../bench/results/run.js';
import { Alert, Heading } from '../parts/basics.js';
import { runFromLink } from '../state/link.js';
import { keep, opened } from '../state/runs.js';

/** Adds the run in a link to this device's, and moves on to its summary. */
export function Shared({ text }: { text: string }) {
  const [error, setError] = useState<string>();
  useEffect(() => {
    setError(undefined);
    runFromLink(text, outlines)
      .then((run) => keep(run, 'link'))
      .then(({ entry }) => {
        opened.set(entry);
        location.replace('#/');
      })
      .catch((cause: unknown) => setError(messageOf(cause)));
  }, [text]);
  return (
    <>
      <Heading title={error ? 'This link does not open' : 'Opening a shared run'} />
      {error && <Alert>{error}</Alert>}
    </>
  );
}
