import { useEffect, useState } from 'preact/hooks';
import outlines from 'virtual:outlines';
import { messageOf, type Run } from '../../bench/results/run.js';
import { wholeLink } from '../link/link.js';
import { shortLink } from '../link/short.js';
import { Alert } from '../parts/basics.js';
import { CopyButton } from '../parts/copy.js';

/** Where a link to this host can be opened, or `undefined` if the host is public. */
export function reachOf(host: string): string | undefined {
  if (/^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(host)) return 'on this computer';
  if (/^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+$|\.local$|^[^.]+$/.test(host))
    return 'inside this network';
  return undefined;
}

export function Share({ run }: { run: Run }) {
  const [isShort, setShort] = useState(false);
  const [{ link, error }, setMade] = useState<{ link?: string; error?: string }>({});
  useEffect(() => {
    const base = new URL('#/shared/', location.href).href;
    let isWanted = true;
    setMade({});
    (isShort ? shortLink(run, outlines, base) : wholeLink(run, base)).then(
      (made) => isWanted && setMade({ link: made }),
      (cause: unknown) => isWanted && setMade({ error: messageOf(cause) }),
    );
    return () => void (isWanted = false);
  }, [run, isShort]);
  const reach = reachOf(location.hostname);

  return (
    <div class="share">
      {error && <Alert>{error}</Alert>}
      {link && (
        <div class="controls">
          <label class="field">
            Link to this run
            <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <CopyButton text={link} />
        </div>
      )}
      <p class="small" role="status">
        {link && `The run is inside the link, which has ${link.length.toLocaleString('en')} characters. `}
        {link && !('clipboard' in navigator) && 'There is no clipboard here, so select the link and copy it.'}
      </p>
      <label class="check">
        <input type="checkbox" checked={isShort} onChange={() => setShort(!isShort)} />
        Short link, for a chat: every verdict and winner, but only the figures that fit
      </label>
      {reach && (
        <p class="note caution">
          This link points to {location.hostname}, so it opens only {reach}, while the page is served. For anyone else,
          send the JSON file.
        </p>
      )}
    </div>
  );
}
