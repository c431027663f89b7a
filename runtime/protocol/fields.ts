// How text and numbers lie in an event's words. Text is its length in UTF-16 code units, or -1 for
// none, and then two units to a word, so that writing it makes no garbage.

const NO_TEXT = -1;

const decoder = new TextDecoder('utf-16le', { ignoreBOM: true });

/** How many words `putText` takes. */
export function textWords(text: string | undefined): number {
  return 1 + (((text?.length ?? 0) + 1) >> 1);
}

/** Returns the place after the text. */
export function putText(words: Int32Array, at: number, text: string | undefined): number {
  words[at++] = text?.length ?? NO_TEXT;
  for (let unit = 0; text !== undefined && unit < text.length; unit += 2) {
    const second = unit + 1 < text.length ? text.charCodeAt(unit + 1) : 0;
    words[at++] = text.charCodeAt(unit) | (second << 16);
  }
  return at;
}

export function textAt(words: Int32Array, at: number): string | undefined {
  if (words[at] < 0) return undefined;
  const start = words.byteOffset + (at + 1) * 4;
  return decoder.decode(new Uint8Array(words.buffer, start, words[at] * 2));
}

/** The place after the text at `at`. */
export function textEnd(words: Int32Array, at: number): number {
  return at + 1 + Math.ceil(Math.max(0, words[at]) / 2);
}

const scratch = new Int32Array(2);
const scratchDouble = new Float64Array(scratch.buffer);
const scratchFloat = new Float32Array(scratch.buffer);

export function putDouble(words: Int32Array, at: number, value: number): void {
  scratchDouble[0] = value;
  words[at] = scratch[0];
  words[at + 1] = scratch[1];
}

export function putFloat(words: Int32Array, at: number, value: number): void {
  scratchFloat[0] = value;
  words[at] = scratch[0];
}
