import { Heading, Tabs } from '../parts/basics.js';
import { later } from '../parts/later.js';
import { route } from '../state/route.js';

const TOOLS = [
  {
    id: 'fields',
    name: 'Fields',
    title: 'Your own race',
    View: later(async () => (await import('./fields.js')).Fields),
    lede: 'A field is the number system that a curve is drawn over. Pick some fields or named curves, and this device fills in Smart’s tables for them.',
  },
  {
    id: 'scalars',
    name: 'Scalars',
    title: 'One number, many digits',
    View: later(async () => (await import('./scalars.js')).Scalars),
    lede: 'Multiplying a point by k costs a doubling for each digit and an addition for each digit that is not zero. Write k another way, and there are fewer additions.',
  },
  {
    id: 'protocols',
    name: 'Protocols',
    title: 'Alice, Bob and a curve',
    View: later(async () => (await import('./protocols.js')).Protocols),
    lede: 'Watch two parties agree a key or sign a message, with every value in view beside the code that makes it. These keys are made for show: never use them.',
  },
];

/** The last address of each tool, so that its tab leads back to whatever was typed there. */
const lastAddresses = new Map<string, string>();

route.subscribe(({ path: [section, tool = TOOLS[0].id] }) => {
  if (section === 'explore') lastAddresses.set(tool, location.hash);
});

const hrefOf = (tool: string): string => lastAddresses.get(tool) ?? `#/explore/${tool}`;

/** Where the section's own link leads. */
export const exploreHref = (): string => hrefOf(TOOLS[0].id);

export function Explore({ tool, query }: { tool: string | undefined; query: URLSearchParams }) {
  const { id, title, lede, View } = TOOLS.find((candidate) => candidate.id === tool) ?? TOOLS[0];
  return (
    <>
      <Tabs label="Explorers" links={TOOLS.map((one) => [hrefOf(one.id), one.name])} current={hrefOf(id)} />
      <Heading title={title}>{lede}</Heading>
      <View query={query} />
    </>
  );
}
