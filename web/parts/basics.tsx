import type { ComponentChildren } from 'preact';
import { useEffect, useId } from 'preact/hooks';

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · fieldcurve` : 'fieldcurve: which field is fastest on this device?';
  }, [title]);
}

export function Heading({ kicker, title, children }: { kicker?: string; title: string; children?: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="heading">
      {kicker && <p class="kicker">{kicker}</p>}
      <h1>{title}</h1>
      {children && <p class="lede">{children}</p>}
    </div>
  );
}

export function Alert({ children }: { children: ComponentChildren }) {
  return (
    <p class="note bad" role="alert">
      {children}
    </p>
  );
}

export function Tabs({
  label,
  links,
  current,
}: {
  label: string;
  links: readonly (readonly [href: string, text: string])[];
  current: string;
}) {
  const centre = (link: HTMLAnchorElement | null): void => {
    const strip = link?.parentElement;
    if (link && strip) strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2;
  };
  return (
    <nav class="tabs" aria-label={label}>
      {links.map(([href, text]) => (
        <a href={href} aria-current={href === current ? 'page' : undefined} ref={href === current ? centre : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons that look like chips. */
export function Chips<T extends string | number>({ label, options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <div class="chips" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{option}</span>
        </label>
      ))}
    </div>
  );
}

export function Select({
  label,
  options,
  value,
  onChange,
}: Omit<ChoiceProps<string>, 'options'> & { options: readonly (readonly [value: string, text: string])[] }) {
  const id = useId();
  return (
    <div class="field wide">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option value={option}>{text}</option>
        ))}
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
}: Omit<ChoiceProps<string>, 'options'> & { numeric?: boolean; wide?: boolean }) {
  return (
    <label class={wide ? 'field wide' : 'field'}>
      {label}
      <input
        type="text"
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

/** Wide content scrolls inside this, by touch or keyboard, and never widens the page. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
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
