// A term becomes a button where it is first met. Its meaning is a popover, so touch, Enter and Escape all work.

import type { ComponentChild } from 'preact';
import { withExponents } from '../../bench/notation/exponents.js';
import { GLOSSARY, definitionOf, termsIn, type Mention } from './glossary.js';

const idOf = (term: string): string => `meaning-${term.replace(/\W+/g, '-')}`;

const button = (term: string, words: string) => (
  <button type="button" class="term" popovertarget={idOf(term)}>
    {words}
  </button>
);

export interface Explain {
  (text: string): ComponentChild[];
  /** A button for each term not yet met in these labels, which are drawn elsewhere as plain text. */
  rest(labels: readonly string[]): ComponentChild[];
}

/** It remembers the terms that it has met, so make one for each drawing of a section. */
export function explainer(): Explain {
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

export function Meanings() {
  return (
    <>
      {Object.keys(GLOSSARY).map((term) => (
        <div id={idOf(term)} class="meaning" popover="auto" role="dialog" aria-label={term}>
          <p>
            <b>{term}.</b> {definitionOf(term)}
          </p>
          <button type="button" popovertarget={idOf(term)} popovertargetaction="hide">
            Close
          </button>
        </div>
      ))}
    </>
  );
}
