import { writeFile } from 'node:fs/promises';
import type { ViteDevServer } from 'vite';

/**
 * Writes a file and tells a dev server that has `watch: null`. A real watcher may report one write
 * twice, or drop one that follows another closely.
 */
export async function saveEdit(server: ViteDevServer, path: string, text: string): Promise<void> {
  await writeFile(path, text);
  server.watcher.emit('change', path);
}
