/** The browser reads the file some time after the click, and does not say when. */
const KEEP_MS = 60_000;

/** Has the browser download a file. */
export function download(bytes: Uint8Array, fileName: string): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
