// A term becomes a button where it is first met. Its meaning opens in a dialog, so touch, Enter and Escape all work.

import { signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import { withExponents } from '../../bench/notation/exponents.js';
import { definitionOf, termsIn, type Mention } from './glossary.js';

const asked = signal<{ term: string; meaning: string }>();

export interface Explain {
  (text: string): ComponentChild[];
  /**
   * A button for each term in these labels that has not been explained yet. The labels are drawn elsewhere as plain
   * text.
   */
  rest(labels: readonly string[]): ComponentChild[];
}

/** Only a term's first mention becomes a button, so make a new explainer each time that a section is rendered. */
export function explainer(experiment?: string): Explain {
  const button = (term: string, words: string) => (
    <button
      type="button"
      class="term"
      aria-haspopup="dialog"
      onClick={() => (asked.value = { term, meaning: definitionOf(term, experiment) })}
    >
      {words}
    </button>
  );
  const met = new Set<string>();
  const firstMentions = (text: string): Mention[] =>
    termsIn(text).filter(({ term }) => !met.has(term) && met.add(term));
  const explain = (typed: string): ComponentChild[] => {
    const text = withExponents(typed);
    let done = 0;
    const parts = firstMentions(text).flatMap(({ term, start, end }) => {
      // A line may break on either side of a button, so its brackets and commas are tied to it.
      const [lead, from] = [text.slice(done, start).replace(/[(“]+$/, ''), done];
      done = end + (/^(’s|[),.:;?”])+/.exec(text.slice(end))?.[0].length ?? 0);
      const tied = [text.slice(from + lead.length, start), button(term, text.slice(start, end)), text.slice(end, done)];
      return [lead, <span class="tied">{tied}</span>];
    });
    return [...parts, text.slice(done)];
  };
  const rest = (labels: readonly string[]): ComponentChild[] =>
    labels.flatMap(firstMentions).flatMap(({ term }, index) => [index > 0 && ' · ', button(term, term)]);
  return Object.assign(explain, { rest });
}

export const explained = (text: string): ComponentChild[] => explainer()(text);

const open = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

/** A click anywhere closes it. */
export function Meaning() {
  if (!asked.value) return null;
  const { term, meaning } = asked.value;
  return (
    <dialog
      class="meaning"
      aria-label={term}
      ref={open}
      onClick={({ currentTarget }) => currentTarget.close()}
      onClose={() => (asked.value = undefined)}
    >
      <p>
        <b>{term}.</b> {meaning}
      </p>
      <button type="button">Close</button>
    </dialog>
  );
}
