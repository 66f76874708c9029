import type { KernelName } from '../../ts/runtime/features.js';
import { Alert, Scroller, Waiting } from '../parts/basics.js';
import { explainer } from '../teach/terms.js';
import { useAnswer } from '../worker/answer.js';

const KERNELS: Record<KernelName, string> = {
  scalar: 'scalar code',
  simd: 'SIMD',
  wide: 'wide arithmetic',
  fma: 'FMA',
};
const CALLS = { secret: 'Sign, verify, agree a key', batch: 'In batches' };

export function Kernels() {
  const { output, error, busy } = useAnswer('listKernels', undefined);
  const explain = explainer();
  return (
    <>
      <h2>What this engine runs</h2>
      <section class="card" id="kernels">
        <p class="prose">{explain('The library picks the fastest kernel that this browser can run.')}</p>
        {error && <Alert>{error}</Alert>}
        {busy && <Waiting>Asking the library…</Waiting>}
        {output && (
          <>
            <ul class="abilities">
              {output.engine.map(({ name, runs }) => (
                <li class={runs ? 'holds' : 'none'}>
                  {explain(KERNELS[name])}: <b>{runs ? 'yes' : 'no'}</b>
                </li>
              ))}
            </ul>
            <Scroller label="Kernels by curve">
              <table class="kernels">
                <thead>
                  <tr>
                    <td />
                    {Object.values(CALLS).map((title) => (
                      <th scope="col">{title}</th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {output.curves.map(({ name, kernels }) => (
                    <tr>
                      <th scope="row">{name}</th>
                      {(Object.keys(CALLS) as (keyof typeof CALLS)[]).map((call) => (
                        <td>
                          <code>{kernels[call]}</code>
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </Scroller>
          </>
        )}
      </section>
    </>
  );
}
