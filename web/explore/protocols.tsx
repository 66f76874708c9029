import { Alert, Values, Waiting } from '../parts/basics.js';
import { Chips, TextField } from '../parts/controls.js';
import { Code, CopyButton } from '../parts/copy.js';
import { setQuery } from '../state/route.js';
import { definitionOf } from '../teach/glossary.js';
import { explained } from '../teach/terms.js';
import { useAnswer } from '../worker/answer.js';
import { CurveSelect } from './curve-select.js';
import { PROTOCOLS, type Protocol } from './limits.js';

const NAMES = Object.keys(PROTOCOLS) as Protocol[];

export function Protocols({ query }: { query: URLSearchParams }) {
  const protocol = NAMES.find((name) => name === query.get('protocol')) ?? NAMES[0];
  const [curve, message] = [query.get('curve') ?? 'secp256r1', query.get('message') ?? 'Meet me at noon.'];
  const seed = Number(/^\d{1,10}$/.exec(query.get('keys') ?? '')?.[0] ?? 1);
  const { output, error, busy } = useAnswer('playProtocol', { protocol, curve, message, seed });
  const { signs, anyCurve } = PROTOCOLS[protocol];

  return (
    <section class="card tool">
      <Chips label="Protocol" options={NAMES} value={protocol} onChange={(name) => setQuery({ protocol: name })} />
      <p class="small prose">{definitionOf(protocol)}</p>
      <div class="controls">
        {anyCurve && <CurveSelect value={curve} />}
        {signs && (
          <TextField label="Message" value={message} onChange={(text) => setQuery({ message: text }, 'edit')} wide />
        )}
        <button onClick={() => setQuery({ keys: crypto.getRandomValues(new Uint32Array(1)).join() })}>New keys</button>
      </div>
      {error && <Alert>{error}</Alert>}
      {busy && !output && <Waiting>Making keys…</Waiting>}
      {output && (
        <div aria-busy={busy}>
          <ol class="steps">
            {output.steps.map(({ title, code, values }, index) => (
              <li>
                <h2>
                  {index + 1}. {title}
                </h2>
                <Code name={`step ${index + 1}`}>{code}</Code>
                <Values values={values} />
              </li>
            ))}
          </ol>
          <p role="status" class={output.succeeded ? 'outcome holds' : 'outcome fails'}>
            {explained(output.conclusion)}
          </p>
          <div class="actions compact">
            <CopyButton text={output.steps.map(({ code }) => code).join('\n')} label="Copy all the code" />
            <a href="#/library">Get the library</a>
          </div>
        </div>
      )}
    </section>
  );
}
