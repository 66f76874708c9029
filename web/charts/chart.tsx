// A chart with its caption, its key, and its figures as text.

import { signal } from '@preact/signals';
import type { ComponentChildren, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { withExponents } from '../../bench/notation/exponents.js';
import { keysOf, type Key } from './keys.js';
import { heightOf, type Surface } from './layout.js';
import { textsOf, type Model } from './model.js';
import type { Tip } from './pen.js';

/**
 * Counts changes of theme and newly loaded fonts. A canvas does not update for either, so charts are redrawn on each.
 */
const look = signal(0);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => look.value++);
document.fonts.addEventListener('loadingdone', () => look.value++);

function useSurface(box: RefObject<HTMLElement | null>): Surface | undefined {
  const [surface, setSurface] = useState<Surface>();
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => {
      const [width, { fontSize, fontFamily }] = [element.clientWidth, getComputedStyle(element)];
      setSurface((last) => (last?.width === width ? last : { width, fontSize: parseFloat(fontSize), fontFamily }));
    };
    measure();
    // Measure in the next frame, because a new width changes the height of the element that is being observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return surface?.width ? surface : undefined;
}

function Legend({ keys }: { keys: readonly Key[] }) {
  return (
    <ul class="legend" aria-hidden="true">
      {keys.map(({ name, colour, shape, line, isHollow }) => (
        <li style={{ '--colour': `var(${colour})` }}>
          <i class={[shape ?? 'swatch', line, isHollow && 'hollow'].filter(Boolean).join(' ')} />
          {name}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  title: string;
  hint?: ComponentChildren;
  model: Model;
  /** Its figures are from the first rounds, and may change. */
  isMeasuring?: boolean;
}

/**
 * A tooltip. It shifts left by the fraction x / width of its own width, which keeps it inside the chart and over the
 * figure that it describes.
 */
function TipView({ text, x, y, width }: Tip & { width: number }) {
  return (
    <div class="touched" style={{ '--x': `${x}px`, '--y': `${y}px`, '--share': x / width }}>
      <p class="tip">{text}</p>
    </div>
  );
}

export function Chart({ title, hint, model, isMeasuring }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const surface = useSurface(box);
  const [tip, setTip] = useState<Tip>();
  const [isUndrawn, setUndrawn] = useState(false);
  // Every pointer move renders this component again, so the layout is recomputed only when these change.
  const drawing = [JSON.stringify(model), surface, look.value];
  const height = useMemo(() => (surface ? heightOf(model, surface) : 0), drawing);

  useEffect(() => {
    let wipe: (() => void) | undefined;
    let isWanted = true;
    setTip(undefined);
    import('./draw.js')
      .then(({ draw }) => {
        if (isWanted && box.current && surface) wipe = draw(box.current, model, { ...surface, height }, setTip);
      })
      .catch(() => setUndrawn(true));
    return () => {
      isWanted = false;
      wipe?.();
    };
  }, drawing);

  useEffect(() => {
    const hide = (): void => setTip(undefined);
    addEventListener('pointerdown', hide);
    return () => removeEventListener('pointerdown', hide);
  }, []);

  const keys = keysOf(model);
  return (
    <figure class={isMeasuring ? 'chart unfinished' : 'chart'}>
      <figcaption>
        <strong>{withExponents(title)}</strong> {isMeasuring && <span class="unsteady under">Still measuring</span>}{' '}
        {hint && <span class="small under">{hint}</span>}
      </figcaption>
      {keys.length > 1 && !isUndrawn && <Legend keys={keys} />}
      <div
        class="plot"
        aria-hidden="true"
        hidden={isUndrawn}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setTip(undefined)}
      >
        <div ref={box} style={{ height: `${height}px` }} />
        {tip && surface && <TipView {...tip} width={surface.width} />}
      </div>
      <ul class={isUndrawn ? 'readings' : 'readings unseen'}>
        {textsOf(model).map((text) => (
          <li>{text}</li>
        ))}
      </ul>
    </figure>
  );
}
