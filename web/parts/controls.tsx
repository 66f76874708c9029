import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons that look like chips. */
export function Chips<T extends string | number>({
  label,
  options,
  value,
  onChange,
  textOf = String,
}: ChoiceProps<T> & { textOf?: (option: T) => string }) {
  const name = useId();
  return (
    <div class="chips" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{textOf(option)}</span>
        </label>
      ))}
    </div>
  );
}

interface Option {
  readonly value: string;
  readonly text: string;
  readonly group?: string;
}

export function Select({
  label,
  options,
  value,
  onChange,
}: Omit<ChoiceProps<string>, 'options'> & { options: readonly Option[] }) {
  const id = useId();
  const inGroup = (name: string | undefined) =>
    options
      .filter(({ group }) => group === name)
      .map((option) => (
        <option value={option.value} selected={option.value === value}>
          {option.text}
        </option>
      ));
  return (
    <div class="field wide">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...new Set(options.map(({ group }) => group))].map((group) =>
          group ? <optgroup label={group}>{inGroup(group)}</optgroup> : inGroup(group),
        )}
      </select>
    </div>
  );
}

export function TextField({
  label,
  value,
  onChange,
  numeric,
  wide,
  id,
  maxLength,
}: Omit<ChoiceProps<string>, 'options'> & { numeric?: boolean; wide?: boolean; id?: string; maxLength?: number }) {
  return (
    <label class={wide ? 'field wide' : 'field'}>
      {label}
      <input
        type="text"
        id={id}
        maxLength={maxLength}
        value={value}
        inputMode={numeric ? 'numeric' : 'text'}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ComponentChildren }) {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="controls" onSubmit={submit}>
      {children}
    </form>
  );
}

export function Examples({
  examples,
  onPick,
}: {
  examples: Readonly<Record<string, string>>;
  onPick: (text: string) => void;
}) {
  return (
    <div class="chips" role="group" aria-label="Examples">
      {Object.entries(examples).map(([name, text]) => (
        <button class="example" onClick={() => onPick(text)}>
          {name}
        </button>
      ))}
    </div>
  );
}
