// The result pages of this device, of a kept run, and of a run in a link.

import { useEffect, useState } from 'preact/hooks';
import outlines from 'virtual:outlines';
import { messageOf, type Run } from '../../bench/results/run.js';
import { isAbridged } from '../../bench/results/states.js';
import { fetched } from '../fetched.js';
import { Alert, Heading, Waiting } from '../parts/basics.js';
import { wasDeleted } from '../state/deleted.js';
import { useRecorded } from '../state/recorded.js';
import { holderOf, keep, kept } from '../state/runs.js';
import { shownOf, useOwnResults, type Shown } from '../state/shown.js';
import { ExperimentView } from './experiment.js';
import { Summary } from './summary.js';
import { Welcome } from './welcome.js';

interface Where {
  /** An experiment's id, or nothing for the summary. */
  page: string | undefined;
}

/** A run of a single experiment needs no summary, so it opens on that experiment. */
function Pages({ shown, page }: Where & { shown: Shown }) {
  const outline = shown.outlines.find(({ id }) => id === page || shown.outlines.length === 1);
  return outline ? <ExperimentView key={outline.id} outline={outline} shown={shown} /> : <Summary shown={shown} />;
}

export function OwnResults(where: Where) {
  const shown = useOwnResults();
  // Show nothing until storage answers, so that a returning visitor does not see the welcome page flash by.
  if (!shown) return null;
  const isEmpty = !shown.outlines.some(({ id }) => shown.runOf(id) ?? shown.awaits(id));
  return isEmpty && !where.page ? <Welcome /> : <Pages shown={shown} {...where} />;
}

export function KeptResults({ id, ...where }: Where & { id: string }) {
  const [own, recorded] = [kept.value, useRecorded()];
  const entry = [...(own ?? []), ...(recorded ?? [])].find((one) => one.id === id);
  if (entry) return <Pages shown={shownOf(entry, `run/${id}/`)} {...where} />;
  if (!own || !recorded) return <Waiting>Opening the run…</Waiting>;
  return (
    <Heading title="That run is not on this device">
      It was deleted, or this address was copied from another browser. To send a run, use “Share link” in{' '}
      <a href="#/runs">Runs</a>.
    </Heading>
  );
}

/** The link stays in the address, so that a reload or a copy of it opens the same run, even with no storage. */
export function SharedResults({ text, ...where }: Where & { text: string }) {
  const [{ run, error }, setOpened] = useState<{ run?: Run; error?: string }>({});
  useEffect(() => {
    fetched(import('../link/link.js'))
      .then(({ runFromLink }) => runFromLink(text, outlines))
      .then(
        (read) => {
          setOpened({ run: read });
          if (!wasDeleted(read)) void keep(read, 'link');
        },
        (cause: unknown) => setOpened({ error: messageOf(cause) }),
      );
  }, [text]);
  if (run) {
    const arrival = { run, origin: 'link' } as const;
    const fullest = (isAbridged(run) && holderOf(arrival)?.run) || run;
    return <Pages shown={shownOf({ ...arrival, run: fullest }, `shared/${text}/`)} {...where} />;
  }
  if (!error) return <Waiting>Opening a shared run…</Waiting>;
  return (
    <>
      <Heading title="This link does not open" />
      <Alert>{error}</Alert>
    </>
  );
}
