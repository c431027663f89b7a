import { expect, test } from 'vitest';
import { header, lengthOf, Op } from '../../runtime/protocol/events.ts';
import { writeRecording } from '../../runtime/protocol/recording-writer.ts';
import { fileOf, recordCrowd, traceOf } from '../support/recordings.ts';

test('the file is the same however a segment is cut into pages', async () => {
  const history = recordCrowd(1000, 40);
  const [words] = traceOf(history);
  const pages: Int32Array[] = [new Int32Array(0)];
  for (let at = 0; at < words.length; at += lengthOf(words[at])) {
    pages.push(words.subarray(at, at + lengthOf(words[at])));
  }
  const paged = await writeRecording({ name: 'game', segments: [pages, []] });
  expect(paged).toEqual(await fileOf(history));
});

test('it refuses to write what could not be opened', async () => {
  const write = (...pages: Int32Array[]) => writeRecording({ name: '', segments: [pages] });
  const page = new Int32Array(2 ** 21).fill(header(Op.note, 2 ** 21), 0, 1);
  await expect(write()).rejects.toThrow('nothing to save');
  await expect(write(Int32Array.of(header(Op.step, 0)))).rejects.toThrow('not whole');
  await expect(write(page)).rejects.toThrow('one event takes 8 MB');
  await expect(write(...Array<Int32Array>(129).fill(page))).rejects.toThrow('events take 1032 MB');
});
