import { Heading, Tabs } from '../parts/basics.js';
import { Fields } from './fields.js';
import { Protocols } from './protocols.js';
import { Scalars } from './scalars.js';

const TOOLS = [
  {
    id: 'fields',
    name: 'Fields',
    title: 'Try a field of your own',
    View: Fields,
    lede: 'Pick a prime, a binary polynomial or an extension of a small prime, and see how fast this device computes in its field.',
  },
  {
    id: 'scalars',
    name: 'Scalars',
    title: 'One number, many digits',
    View: Scalars,
    lede: 'Multiplying a point by k costs a doubling for each digit and an addition for each digit that is not zero. Write k another way, and there are fewer additions.',
  },
  {
    id: 'protocols',
    name: 'Protocols',
    title: 'Alice, Bob and a curve',
    View: Protocols,
    lede: 'Watch two parties agree a key or sign a message, with every value in view beside the code that makes it. These keys are made for show: never use them.',
  },
];

export function Explore({ tool }: { tool: string | undefined }) {
  const { id, title, lede, View } = TOOLS.find((candidate) => candidate.id === tool) ?? TOOLS[0];
  return (
    <>
      <Tabs
        label="Explorers"
        links={TOOLS.map((one) => [`#/explore/${one.id}`, one.name])}
        current={`#/explore/${id}`}
      />
      <Heading title={title}>{lede}</Heading>
      <View />
    </>
  );
}
