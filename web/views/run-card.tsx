import { useState } from 'preact/hooks';
import outlines from 'virtual:outlines';
import { messageOf, type Run } from '../../bench/results/run.js';
import { toCsv, toJson } from '../../bench/results/write.js';
import { plural } from '../../bench/units.js';
import { Alert, Form, TextField } from '../parts/basics.js';
import { ORIGINS } from '../parts/results-frame.js';
import { Tally } from '../parts/verdicts.js';
import { deviceName, runFacts, shortName } from '../parts/words.js';
import { linkTo } from '../state/link.js';
import { go } from '../state/route.js';
import { opened, remove, rename, type Entry } from '../state/runs.js';
import { includes } from '../state/shown.js';

function download(run: Run, kind: 'json' | 'csv'): void {
  const blob =
    kind === 'json'
      ? new Blob([toJson(run)], { type: 'application/json' })
      : new Blob([toCsv(run)], { type: 'text/csv' });
  const name = `fieldcurve ${run.device.engine.slice(0, 30)} ${run.date?.slice(0, 16) ?? ''}`
    .trim()
    .replace(/\W+/g, '-');
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: `${name}.${kind}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

type Panel =
  { kind: 'link'; link: string; leftOut: number } | { kind: 'error'; message: string } | { kind: 'rename' | 'delete' };

function LinkPanel({ link, leftOut }: { link: string; leftOut: number }) {
  const [copied, setCopied] = useState('');
  const copy = (): void => {
    navigator.clipboard.writeText(link).then(
      () => setCopied('Copied.'),
      () => setCopied('The browser refused, so copy it by hand.'),
    );
  };
  return (
    <>
      <div class="controls">
        <label class="field">
          Link to this run
          <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        {'clipboard' in navigator && <button onClick={copy}>Copy</button>}
      </div>
      <p class="small" role="status">
        <b>{'clipboard' in navigator ? copied : 'There is no clipboard here, so select the link and copy it.'}</b> The
        run is inside the link, with its times rounded to 0.2%.
        {leftOut > 0 && ` ${plural(leftOut, 'table')} did not fit; the JSON file has them all.`}
      </p>
    </>
  );
}

function RenamePanel({ entry, close }: { entry: Entry; close: () => void }) {
  const [name, setName] = useState(entry.run.device.machine ?? '');
  const save = (): void => {
    void rename(entry, name.trim().slice(0, 80));
    close();
  };
  return (
    <Form onSubmit={save}>
      <TextField label="Name of the device" value={name} onChange={setName} />
      <button>Save</button>
    </Form>
  );
}

export function RunCard({ entry, chosen, toggle }: { entry: Entry; chosen: boolean; toggle: () => void }) {
  const { run, origin } = entry;
  const [panel, setPanel] = useState<Panel>();
  const close = (): void => setPanel(undefined);
  const share = (): void => {
    linkTo(run, outlines, new URL('#/shared/', location.href).href).then(
      (made) => setPanel({ kind: 'link', ...made }),
      (error: unknown) => setPanel({ kind: 'error', message: messageOf(error) }),
    );
  };
  const open = (): void => {
    opened.set(entry);
    go('');
  };
  const covered = outlines.filter(({ id }) => includes(run, id)).map(({ id }) => shortName(id));

  return (
    <li class="card run" data-origin={origin}>
      <div class="row">
        <p class="kicker">{ORIGINS[origin]}</p>
        <label class="check">
          <input type="checkbox" checked={chosen} onChange={toggle} />
          Compare
        </label>
      </div>
      <h3>{deviceName(run.device)}</h3>
      <p class="small">
        {runFacts(run)} ·{' '}
        {covered.length === outlines.length ? 'every experiment' : covered.join(', ') || 'no known experiment'}
      </p>
      {run.claims.length > 0 && <Tally verdicts={run.claims.slice(0, 60).map(({ verdict }) => verdict)} />}
      <div class="actions compact">
        <button onClick={open}>Open</button>
        <button onClick={share}>Share link</button>
        <button onClick={() => download(run, 'json')}>JSON</button>
        <button onClick={() => download(run, 'csv')}>CSV</button>
        {origin !== 'recorded' && (
          <>
            <button class="quiet" onClick={() => setPanel({ kind: 'rename' })}>
              Rename
            </button>
            <button class="quiet" onClick={() => setPanel({ kind: 'delete' })}>
              Delete
            </button>
          </>
        )}
      </div>
      {panel?.kind === 'link' && <LinkPanel {...panel} />}
      {panel?.kind === 'error' && <Alert>{panel.message}</Alert>}
      {panel?.kind === 'rename' && <RenamePanel entry={entry} close={close} />}
      {panel?.kind === 'delete' && (
        <div class="actions compact">
          <span role="alert">Delete this run for good?</span>
          <button onClick={() => void remove(entry)}>Yes, delete</button>
          <button onClick={close}>Keep it</button>
        </div>
      )}
    </li>
  );
}
