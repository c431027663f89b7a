// The browser frees a page's Web Locks however the page ends, crashes included, and at no other
// time. A heartbeat could not tell a dead page from a hidden or a busy one.

/** Marks this page as present under a name, for as long as it lives. */
export function bePresent(name: string): Promise<void> {
  return new Promise((resolve) => {
    void navigator.locks.request(name, () => {
      resolve();
      return new Promise(() => {});
    });
  });
}

/** Resolves once no page of the extension is present under this name. */
export async function whenGone(name: string): Promise<void> {
  await navigator.locks.request(name, { mode: 'shared' }, () => {});
}
