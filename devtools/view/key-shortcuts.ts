import type { Session } from '../model/session.ts';
import type { Track } from '../model/timeline.ts';

/** What each key does, by its `key`. */
export type Shortcuts = Record<string, (() => void) | undefined>;

/** Runs the shortcut for a key press, unless that is typing or belongs to the browser. */
export function runShortcut(event: KeyboardEvent, shortcuts: Shortcuts): void {
  // Some keyboards need AltGr, or Option, for brackets.
  const isChord = (event.ctrlKey && !event.altKey) || event.metaKey;
  const isTyping = (event.target as Element).matches(
    'input:not([type=checkbox]), select, textarea',
  );
  const run = isChord || isTyping || event.defaultPrevented ? undefined : shortcuts[event.key];
  if (run === undefined) return;
  event.preventDefault();
  // DevTools would take some of the same keys for itself.
  event.stopPropagation();
  run();
}

/** These work anywhere in the panel. */
export function playheadShortcuts(session: Session): Shortcuts {
  const { playhead } = session;
  const { isMaximised } = session.preferences;
  return {
    ',': () => playhead.stepTicks(-1),
    '.': () => playhead.stepTicks(1),
    '<': () => session.stepEvent(-1),
    '>': () => session.stepEvent(1),
    l: () => playhead.goLive(),
    f: () => (isMaximised.value = !isMaximised.value),
  };
}

/** These work on a lane of the timeline, and on a row of the board. */
export function trackShortcuts({ timeline }: Session, track: Track | undefined): Shortcuts {
  if (track === undefined) return {};
  return {
    '[': () => timeline.stepChange(track, -1),
    ']': () => timeline.stepChange(track, 1),
    w: () => timeline.ask(track),
  };
}

/** These work while the timeline has the focus. */
export function timelineShortcuts({ playhead, timeline }: Session, stride: number): Shortcuts {
  const { window } = timeline;
  return {
    ArrowLeft: () => playhead.stepTicks(-stride),
    ArrowRight: () => playhead.stepTicks(stride),
    Home: () => playhead.goToTick(0),
    End: () => playhead.goLive(),
    PageUp: () => window.pan(-0.5),
    PageDown: () => window.pan(0.5),
    '+': () => timeline.zoom(2),
    '=': () => timeline.zoom(2),
    '-': () => timeline.zoom(0.5),
    '0': () => window.fit(),
    m: () => timeline.stepMarker(1),
    M: () => timeline.stepMarker(-1),
  };
}
