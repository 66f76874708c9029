import { useEffect, useState } from 'preact/hooks';
import { announcement } from '../state/notice.js';

/** Renders nothing if the browser has no clipboard API, as on plain HTTP. */
export function CopyButton({ text, label = 'Copy', name }: { text: string; label?: string; name?: string }) {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => setOutcome(undefined), [text]);
  if (!('clipboard' in navigator)) return null;
  const tell = (words: string) => (): void => {
    setOutcome(words);
    announcement.value = words;
    setTimeout(() => setOutcome(undefined), 2500);
  };
  const copy = (): void => void navigator.clipboard.writeText(text).then(tell('Copied'), tell('Copy it by hand'));
  return (
    <button class="copy" aria-label={name && `${label} ${name}`} onClick={copy}>
      {outcome ?? label}
    </button>
  );
}

export function Code({ name, children }: { name: string; children: string }) {
  return (
    <div class="code">
      <CopyButton text={children} name={name} />
      <pre>
        <code>{children}</code>
      </pre>
    </div>
  );
}
