/** Anything that posts and receives messages, as a `MessagePort` or a `Worker` does. */
export interface Channel {
  postMessage(message: unknown): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  removeEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  start?(): void;
}

/** Ours travel in an envelope, so that a game may use the same channel for its own messages. */
export interface Envelope<Content> {
  readonly boardsight: Content;
}

export function post<Content>(channel: Channel, content: Content): void {
  channel.postMessage({ boardsight: content } satisfies Envelope<Content>);
}

/** Hands over the content of each of our envelopes, unchecked. Returns the call that stops it. */
export function listen(
  channel: Omit<Channel, 'postMessage'>,
  receive: (content: unknown) => void,
): () => void {
  const listener = ({ data }: { data: unknown }): void => {
    const content = (data as Partial<Envelope<unknown>> | null | undefined)?.boardsight;
    if (content !== undefined) receive(content);
  };
  channel.addEventListener('message', listener);
  channel.start?.();
  return () => channel.removeEventListener('message', listener);
}

/**
 * Two ends of a channel within one thread, which deliver at once and copy nothing. The overlay gets
 * its scene this way in the frame that asks for it.
 */
export function directChannel(): [Channel, Channel] {
  type Listeners = Set<(event: { data: unknown }) => void>;
  const end = (own: Listeners, other: Listeners): Channel => ({
    postMessage: (data) => other.forEach((listener) => listener({ data })),
    addEventListener: (_type, listener) => own.add(listener),
    removeEventListener: (_type, listener) => own.delete(listener),
  });
  const first: Listeners = new Set();
  const second: Listeners = new Set();
  return [end(first, second), end(second, first)];
}
