import { Heading, Tabs } from '../parts/basics.js';
import { Fields } from './fields.js';
import { Protocols } from './protocols.js';
import { Scalars } from './scalars.js';

const TOOLS = [
  {
    id: 'fields',
    name: 'Fields',
    title: 'Race fields of your own',
    View: Fields,
    lede: 'A field is the number system that a curve is drawn over. Pick some primes, binary polynomials or extensions of small primes, and see which this device computes in fastest.',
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

export function Explore({ tool, query }: { tool: string | undefined; query: URLSearchParams }) {
  const { id, title, lede, View } = TOOLS.find((candidate) => candidate.id === tool) ?? TOOLS[0];
  return (
    <>
      <Tabs
        label="Explorers"
        links={TOOLS.map((one) => [`#/explore/${one.id}`, one.name])}
        current={`#/explore/${id}`}
      />
      <Heading title={title}>{lede}</Heading>
      <View query={query} />
    </>
  );
}
