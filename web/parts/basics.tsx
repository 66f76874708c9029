import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';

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

export function NoSuchPage() {
  return (
    <Heading title="There is no such page">
      <a href="#/">Go to the start.</a>
    </Heading>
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

/** Wide content scrolls inside this, by touch or keyboard, and never widens the page. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}

/** Long numbers and keys, each under its name. */
export function Values({ values }: { values: Readonly<Record<string, string>> }) {
  return (
    <dl class="values">
      {Object.entries(values).map(([name, value]) => (
        <>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </>
      ))}
    </dl>
  );
}

/** Moves the keyboard focus after the page has been redrawn, as when the focused control is being removed. */
export function focusOn(id: string): void {
  setTimeout(() => {
    const element = document.getElementById(id);
    element?.focus();
    if (element instanceof HTMLHeadingElement) element.scrollIntoView();
  });
}
