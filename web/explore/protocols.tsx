import { useEffect, useState } from 'preact/hooks';
import { Alert, Chips, Form, Select, TextField } from '../parts/basics.js';
import { call, type Input, type Output } from '../worker/client.js';
import { useTask } from './task.js';

const PROTOCOLS: readonly Input<'playProtocol'>['protocol'][] = ['ECDH', 'ECDSA', 'MQV'];

export function Protocols() {
  const [protocol, setProtocol] = useState(PROTOCOLS[0]);
  const [curve, setCurve] = useState('secp256r1');
  const [message, setMessage] = useState('Meet me at noon.');
  const curves = useTask<Output<'listCurves'>>();
  const { output, error, start } = useTask<Output<'playProtocol'>>();
  const play = (): void => start(() => call('playProtocol', { protocol, curve, message }));
  useEffect(() => curves.start(() => call('listCurves', undefined)), []);
  useEffect(play, [protocol, curve, message]);
  const options = curves.output?.map(({ name, about }) => [name, `${name} · ${about}`] as const) ?? [[curve, curve]];

  return (
    <section class="card tool">
      <Chips label="Protocol" options={PROTOCOLS} value={protocol} onChange={setProtocol} />
      <Form onSubmit={play}>
        <Select label="Curve" options={options} value={curve} onChange={setCurve} />
        {protocol === 'ECDSA' && <TextField label="Message" value={message} onChange={setMessage} wide />}
        <button>New keys</button>
      </Form>
      {error && <Alert>{error}</Alert>}
      <ol class="steps">
        {output?.steps.map(({ title, code, values }, index) => (
          <li>
            <h2>
              {index + 1}. {title}
            </h2>
            <pre>
              <code>{code}</code>
            </pre>
            <dl>
              {Object.entries(values).map(([name, value]) => (
                <>
                  <dt>{name}</dt>
                  <dd>{value}</dd>
                </>
              ))}
            </dl>
          </li>
        ))}
      </ol>
      <p role="status" class={output?.succeeded ? 'outcome holds' : 'outcome fails'}>
        {output?.conclusion}
      </p>
    </section>
  );
}
