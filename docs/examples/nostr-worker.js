// Checks a stream of Nostr events (NIP-01) on every core, in a pool of workers from Piscina: npm install piscina.
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { schnorr } from 'fieldcurve/curves/schnorr';
import { Piscina } from 'piscina';

/** Large enough to repay a message to a worker, and for verifyMany to gain. */
const BATCH = 256;

const idOf = ({ pubkey, created_at, kind, tags, content }) =>
  createHash('sha256')
    .update(JSON.stringify([0, pubkey, created_at, kind, tags, content]))
    .digest();

/** Anything but lower-case hex becomes no bytes, which never verify. */
const bytesOf = (hex) => Buffer.from(typeof hex === 'string' && /^([\da-f]{2})+$/.test(hex) ? hex : '', 'hex');

/** Runs in a worker. The id is computed, never trusted: it alone ties the signature to the content. */
export default function check(events) {
  const items = events.map((event) => ({
    signature: bytesOf(event.sig),
    message: idOf(event),
    publicKey: bytesOf(event.pubkey),
  }));
  return schnorr.verifyMany(items).map((isValid, i) => isValid && items[i].message.toString('hex') === events[i].id);
}

/** Each batch is whatever has arrived, up to BATCH. */
async function* batchesOf(stream) {
  for await (const first of stream) {
    const batch = [first];
    while (batch.length < BATCH && stream.readableLength > 0) batch.push(stream.read());
    yield batch;
  }
}

/** The good events of an object stream, in order. It reads ahead only as far as keeps the pool busy. */
function verified(stream, pool) {
  async function goodOnes(batch) {
    const answers = await pool.run(batch);
    return batch.filter((_, i) => answers[i]);
  }
  return Readable.from(batchesOf(stream), { highWaterMark: 1 }).flatMap(goodOnes, { concurrency: pool.maxThreads });
}

/** Plays a relay that alters one event in a hundred. */
function* relay(count) {
  const signer = schnorr.signer(schnorr.keygen().secretKey);
  const pubkey = Buffer.from(signer.publicKey).toString('hex');
  for (let i = 0; i < count; i++) {
    const event = { pubkey, created_at: i, kind: 1, tags: [], content: 'hi' };
    const sig = Buffer.from(signer.sign(idOf(event))).toString('hex');
    if (i % 100 === 0) event.content = 'forged';
    yield { ...event, id: idOf(event).toString('hex'), sig };
  }
}

if (!Piscina.isWorkerThread) {
  const pool = new Piscina({ filename: import.meta.url });
  const events = await verified(Readable.from(relay(2000), { highWaterMark: BATCH }), pool).toArray();
  await pool.close();
  console.log(events.length, events.filter(({ content }) => content === 'forged').length); // → 1980 0
}
