import { useState } from 'preact/hooks';
import { messageOf } from '../../bench/results/run.js';
import { Alert, Heading } from '../parts/basics.js';
import { Fence } from '../parts/fence.js';
import { runName } from '../parts/words.js';
import { askToPersist, persistent } from '../state/persistence.js';
import { useRecorded } from '../state/recorded.js';
import { setQuery } from '../state/route.js';
import { importFile, kept, storageFault, type Entry } from '../state/runs.js';
import { MAX_RIVALS } from './comparison.js';
import { LIST_HEADING, RunCard } from './run-card.js';

async function importAll(files: readonly File[]): Promise<{ ok: boolean; text: string }[]> {
  const outcomes = [];
  for (const file of files) {
    try {
      const { run, isNew } = await importFile(file);
      outcomes.push({
        ok: true,
        text: isNew ? `Imported ${runName(run)}.` : `${file.name} is already here.`,
      });
    } catch (error) {
      outcomes.push({ ok: false, text: `${file.name} was not imported. ${messageOf(error)}` });
    }
  }
  if (outcomes.some(({ ok }) => ok)) askToPersist();
  return outcomes;
}

function Keeping() {
  return (
    <p class="small prose keeping">
      {persistent.value
        ? 'This browser has agreed to keep these runs until you clear its data.'
        : 'This browser has not promised to keep these runs, and may clear them when its disk is short.'}{' '}
      Safari clears a site’s storage after seven days without a visit. Save a run as JSON to keep it for good.
    </p>
  );
}

export function Runs({ query }: { query: URLSearchParams }) {
  const [own = [], shipped = [], fault] = [kept.value, useRecorded(), storageFault.value];
  const [outcomes, setOutcomes] = useState<Awaited<ReturnType<typeof importAll>>>([]);

  const chosen = query.getAll('ticked').filter((id) => [...own, ...shipped].some((entry) => entry.id === id));
  const list = (entries: readonly Entry[]) => (
    <ul class="runs">
      {entries.map((entry) => {
        const isChosen = chosen.includes(entry.id);
        const toggle = (): void =>
          setQuery({ ticked: isChosen ? chosen.filter((id) => id !== entry.id) : [...chosen, entry.id] }, 'edit');
        return (
          <Fence key={entry.id} what="One run">
            <RunCard entry={entry} tick={{ isChosen, toggle }} />
          </Fence>
        );
      })}
    </ul>
  );
  const onFiles = (input: HTMLInputElement): void => {
    // The input is cleared afterwards, so that choosing the same file again, once it is fixed, fires a change event.
    void importAll([...(input.files ?? [])]).then((results) => {
      setOutcomes(results);
      input.value = '';
    });
  };

  return (
    <>
      <Heading title="Runs">
        Runs stay on this device. Share one as a link, save it as a file, or tick two or more to compare them.
      </Heading>
      <div class="actions">
        <label class="button file">
          Import a run
          <input
            type="file"
            accept=".json,application/json"
            multiple
            onChange={(event) => onFiles(event.currentTarget)}
          />
        </label>
        <span class="small">
          JSON from this page, or from <code>fieldcurve bench --json</code>
        </span>
      </div>
      <div role="status">{outcomes.map(({ ok, text }) => ok && <p class="note">{text}</p>)}</div>
      {outcomes.map(({ ok, text }) => !ok && <Alert>{text}</Alert>)}

      <h2 id={LIST_HEADING} tabIndex={-1}>
        On this device
      </h2>
      {fault && <Alert>{fault}</Alert>}
      {list(own)}
      {own.length > 0 && <Keeping />}
      {kept.value?.length === 0 && !fault && (
        <p>
          None yet. <a href="#/">Run the benchmark</a> and it will be kept here.
        </p>
      )}
      {shipped.length > 0 && <h2>Recorded for comparison</h2>}
      {list(shipped)}

      {chosen.length > 0 && (
        <div class="compare-bar">
          <button
            class="primary"
            disabled={chosen.length < 2 || chosen.length > MAX_RIVALS}
            onClick={() => (location.hash = `/compare/${chosen.join('/')}`)}
          >
            {chosen.length < 2
              ? 'Tick another to compare'
              : chosen.length > MAX_RIVALS
                ? `At most ${MAX_RIVALS} at once`
                : `Compare ${chosen.length} runs`}
          </button>
        </div>
      )}
    </>
  );
}
