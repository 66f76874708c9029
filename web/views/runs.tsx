import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../bench/results/run.js';
import { Alert, Heading } from '../parts/basics.js';
import { deviceName } from '../parts/words.js';
import { go } from '../state/route.js';
import { importFile, kept, loadRecorded, recorded, type Entry } from '../state/runs.js';
import { useStore } from '../state/store.js';
import { MAX_COMPARED } from './compare.js';
import { RunCard } from './run-card.js';

async function importAll(files: readonly File[]): Promise<{ ok: boolean; text: string }[]> {
  const outcomes = [];
  for (const file of files) {
    try {
      const { entry, isNew } = await importFile(file);
      outcomes.push({
        ok: true,
        text: isNew ? `Imported ${deviceName(entry.run.device)}.` : `${file.name} is already here.`,
      });
    } catch (error) {
      outcomes.push({ ok: false, text: `${file.name} was not imported. ${messageOf(error)}` });
    }
  }
  return outcomes;
}

export function Runs() {
  const [own = [], shipped] = [useStore(kept), useStore(recorded)];
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [outcomes, setOutcomes] = useState<Awaited<ReturnType<typeof importAll>>>([]);
  useEffect(() => void loadRecorded(), []);

  const chosen = ticked.filter((id) => [...own, ...shipped].some((entry) => entry.id === id));
  const list = (entries: readonly Entry[]) => (
    <ul class="runs">
      {entries.map((entry) => {
        const isChosen = chosen.includes(entry.id);
        const toggle = (): void => setTicked(isChosen ? chosen.filter((id) => id !== entry.id) : [...chosen, entry.id]);
        return <RunCard key={entry.id} entry={entry} chosen={isChosen} toggle={toggle} />;
      })}
    </ul>
  );
  const onFiles = (input: HTMLInputElement): void => {
    // Cleared so that choosing the same file again, once mended, counts as a change.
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

      <h2>On this device</h2>
      {own.length > 0 ? (
        list(own)
      ) : (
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
            disabled={chosen.length < 2 || chosen.length > MAX_COMPARED}
            onClick={() => go(`compare/${chosen.join('/')}`)}
          >
            {chosen.length < 2
              ? 'Tick another to compare'
              : chosen.length > MAX_COMPARED
                ? `At most ${MAX_COMPARED} at once`
                : `Compare ${chosen.length} runs`}
          </button>
        </div>
      )}
    </>
  );
}
