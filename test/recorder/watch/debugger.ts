import { onTestFinished, vi } from 'vitest';
import { watch, type Watchable, type Watcher, type WatchOptions } from '../../../runtime/debug.ts';
import type { Breakpoint } from '../../../runtime/protocol/messages.ts';
import type { Input } from '../../../runtime/values/value-type.ts';
import { readTrace } from '../../support/trace-reader.ts';

/** What a panel can do to a watcher, over a real link. It also collects the warnings. */
export function debuggerOf<Thing extends Watchable>(watcher: Watcher<Thing>) {
  const warnings: string[] = [];
  const warn = vi.spyOn(console, 'warn').mockImplementation((text) => void warnings.push(text));
  const history = watcher.record();
  const { link, last } = readTrace(watcher);
  onTestFinished(() => (link.close(), watcher.dispose(), history.stop(), warn.mockRestore()));

  const now = () => history.latest()!;
  const infoOf = (thing: Thing) => {
    const entity = watcher.idOf(thing);
    return now().agents.find((agent) => agent.entity === entity)!;
  };
  const at = (thing: Thing, key: string) => ({ board: infoOf(thing).serial, key });
  return {
    watcher,
    history,
    link,
    last,
    warnings,
    now,
    infoOf,
    value: (thing: Watchable, key: string) =>
      history.valueAt(watcher.idOf(thing), key, watcher.ai.tick),
    doing: (thing: Thing) => now().doingOf(infoOf(thing)),
    /** Gives the error, if there is one. */
    edit: (thing: Thing, key: string, value?: Input) => {
      if (value === undefined) link.send({ type: 'clear', id: 1, ...at(thing, key) });
      else link.send({ type: 'set', id: 1, ...at(thing, key), value: value as number });
      return last('result').error;
    },
    freeze: (thing: Thing, key: string, on = true) =>
      link.send({ type: 'freeze', ...at(thing, key), on }),
    capture: (thing: Thing, key: string, on = true) =>
      link.send({ type: 'capture', ...at(thing, key), on }),
    hold: (thing: Thing, on = true) =>
      link.send({ type: 'hold', serial: infoOf(thing).serial, on }),
    breakOn: (condition: string, effect: Breakpoint['effect']) =>
      link.send({ type: 'breakpoints', id: 1, list: [{ id: 7, condition, effect, entity: null }] }),
    /** The first frame outside the libraries in the stack of the key's last change. */
    frameOf: (thing: Thing, key: string) => {
      const info = infoOf(thing);
      const slot = info.keys.findIndex(({ name }) => name === key);
      const { stack } = history.event(now().lastChangeOf(info, slot)!)!;
      const frames = stack?.split('\n').filter((frame) => /\.[jt]s:\d/.test(frame));
      return frames?.find((frame) => !/\/(runtime|node_modules)\//.test(frame));
    },
  };
}

export const watching = <Thing extends Watchable>(options: WatchOptions<Thing>) =>
  debuggerOf(watch(options));
