import { Select } from '../parts/controls.js';
import { setQuery } from '../state/route.js';
import { useAnswer } from '../worker/answer.js';

export function CurveSelect({ value }: { value: string }) {
  const { output: curves = [] } = useAnswer('listCurves', undefined);
  const options = curves.map(({ name, about, group }) => ({ value: name, text: `${name} · ${about}`, group }));
  if (!curves.some(({ name }) => name === value)) options.unshift({ value, text: value, group: '' });
  return <Select label="Curve" options={options} value={value} onChange={(curve) => setQuery({ curve })} />;
}
