// Checks a stream of Nostr events (NIP-01) in a Worker, a batch at a time, so that the main thread stays free.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { schnorr } from 'fieldcurve/curves/schnorr';

const BATCH = 64;

const idOf = ({ pubkey, created_at, kind, tags, content }) =>
  createHash('sha256')
    .update(JSON.stringify([0, pubkey, created_at, kind, tags, content]))
    .digest();

/** Anything but lower-case hex becomes no bytes, which never verify. */
const bytesOf = (hex) => Buffer.from(typeof hex === 'string' && /^([\da-f]{2})+$/.test(hex) ? hex : '', 'hex');

/** The id is computed, never trusted: it alone ties the signature to the content. */
function check(events) {
  const items = events.map((event) => ({
    signature: bytesOf(event.sig),
    message: idOf(event),
    publicKey: bytesOf(event.pubkey),
  }));
  return schnorr.verifyMany(items).map((isValid, i) => isValid && items[i].message.toString('hex') === events[i].id);
}

/** Yields the good events of an object stream, in order. Each batch is whatever has arrived, up to BATCH. */
async function* verified(stream) {
  const worker = new Worker(new URL(import.meta.url));
  try {
    for await (const first of stream) {
      const batch = [first];
      while (batch.length < BATCH && stream.readableLength > 0) batch.push(stream.read());
      worker.postMessage(batch);
      const [answers] = await once(worker, 'message');
      yield* batch.filter((_, i) => answers[i]);
    }
  } finally {
    await worker.terminate();
  }
}

/** Plays a relay that alters every tenth event. */
function* relay(count) {
  const { secretKey, publicKey } = schnorr.keygen();
  for (let i = 0; i < count; i++) {
    const event = { pubkey: Buffer.from(publicKey).toString('hex'), created_at: i, kind: 1, tags: [], content: 'hi' };
    const sig = Buffer.from(schnorr.sign(idOf(event), secretKey)).toString('hex');
    if (i % 10 === 0) event.content = 'forged';
    yield { ...event, id: idOf(event).toString('hex'), sig };
  }
}

if (isMainThread) {
  const contents = [];
  for await (const event of verified(Readable.from(relay(200), { highWaterMark: BATCH }))) contents.push(event.content);
  console.log(contents.length, contents.includes('forged')); // → 180 false
} else {
  parentPort.on('message', (events) => parentPort.postMessage(check(events)));
}
