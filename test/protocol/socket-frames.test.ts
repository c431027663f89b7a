import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeFrame, encodeFrame, peerOf } from '../../runtime/protocol/socket-frames.ts';
import { fuzzRuns, fuzzTime } from '../support/fuzz.ts';

const values = fc.oneof(
  fc.double(),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(null, undefined),
);
const envelopes = fc.record({
  boardsight: fc.oneof(
    fc.record({ type: fc.constant('batch'), segment: fc.nat(), words: fc.int32Array() }),
    fc.record({ type: fc.constant('set'), value: values, list: fc.array(values) }),
    fc.record({ type: fc.constant('saved'), bytes: fc.uint8Array() }),
  ),
});

test('a frame gives back its peer and its message', () => {
  const property = fc.property(fc.nat(), envelopes, (peer, envelope) => {
    // Node hands over a frame at any offset of a larger buffer.
    const frame = Uint8Array.of(0, ...encodeFrame(peer, envelope)).subarray(1);
    expect([peerOf(frame), decodeFrame(frame)]).toEqual([peer, envelope]);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test('a damaged frame never throws', fuzzTime, () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  const property = fc.property(envelopes, damage, fc.nat(200), (envelope, changes, length) => {
    const frame = encodeFrame(1, envelope);
    for (const [at, byte] of changes) frame[at % frame.length] = byte;
    expect(() => decodeFrame(frame.subarray(0, length))).not.toThrow();
  });
  fc.assert(property, fuzzRuns(1000));
});
