import { Select } from '../parts/controls.js';
import { setQuery } from '../state/route.js';
import { useAnswer } from '../worker/answer.js';

export function CurveSelect({ value }: { value: string }) {
  const { output: curves = [] } = useAnswer('listCurves', undefined);
  const options = curves.map(({ name, nist, about, group }) => ({
    value: name,
    text: `${nist ? `${nist} = ` : ''}${name} · ${about}`,
    group,
  }));
  const chosen = curves.find(({ name, nist }) => value === name || value === nist)?.name;
  if (!chosen) options.unshift({ value, text: value, group: '' });
  return <Select label="Curve" options={options} value={chosen ?? value} onChange={(curve) => setQuery({ curve })} />;
}
