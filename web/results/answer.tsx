// What an experiment's page opens with: the paper's answer, this device's, and the reason for any change.

import type { Account } from '../../bench/wording/account.js';
import { answersOf } from '../../bench/wording/conclusions.js';
import { changeAmong } from '../../bench/wording/rulings.js';
import type { Explain } from '../teach/terms.js';

export function Answer({ account, device, explain }: { account: Account; device: string; explain: Explain }) {
  const { paper, lesson } = account.outline;
  const change = changeAmong(account.claims);
  const part = (title: string, tone: string, sentences: readonly (string | undefined)[]) =>
    sentences.some(Boolean) && (
      <div class={tone}>
        <h2>{title}</h2>
        {sentences.map((sentence) => sentence && <p>{explain(sentence)}</p>)}
      </div>
    );
  return (
    <section class="answer">
      {part(paper ? 'The paper found' : 'The papers found', 'then', [lesson?.found])}
      {part(`${device} finds`, 'now', answersOf(account))}
      {change.length > 0
        ? part('What has changed', 'why', change)
        : part(lesson?.found ? 'What is different now' : 'Why', 'why', [lesson?.since])}
    </section>
  );
}
