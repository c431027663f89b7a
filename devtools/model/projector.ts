import { computed, effect, signal } from '@preact/signals';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { pastScene } from '../../runtime/history/past-scene.ts';
import type { Scene } from '../../runtime/protocol/scene.ts';
import type { Session } from './session.ts';

/** A scene holds every agent's place, so scrubbing sends no more of them than can be seen. */
const SCENE_MS = 30;

/** The scene of the playhead's moment with the filter's matches and the findings, as the overlay draws it. */
export function sceneOf(session: Session, moment: MomentView, wanted: readonly number[]): Scene {
  const condition = session.list.condition.peek();
  const matches = condition && {
    condition: condition.text,
    serials: [...session.list.agents.peek()],
  };
  const scene = pastScene(session.game.trace.history, moment, wanted);
  return { ...scene, matches, findings: session.findings.at(moment.tick) };
}

/** Has the game's overlay follow the playhead and the filter. Returns the call that ends it. */
export function project(session: Session): () => void {
  const { game, playhead } = session;
  const wanted = signal<readonly number[]>([]);
  const isSeen = game.trace.isWatched;
  // It holds all that the scene is made from, so that a change to any of it sends a new one.
  const past = computed(() => {
    if (!isSeen.value || playhead.isLive.value) return undefined;
    const { moment } = playhead;
    return {
      moment: moment.value,
      filter: session.list.condition.value,
      found: session.findings.all.value,
    };
  });
  const isShowing = computed(() => past.value !== undefined);
  const highlighted = computed(() =>
    isSeen.value ? session.list.condition.value?.text : undefined,
  );
  let sentAt = -Infinity;

  const stops = [
    game.onMessage((message) => {
      if (message.type === 'wanted') wanted.value = message.serials;
    }),
    effect(() => {
      const moment = past.value?.moment;
      if (moment === undefined) return undefined;
      const { selected, pinned } = game.status.value;
      const serials = new Set([
        ...(selected === null ? [] : [selected]),
        ...pinned,
        ...wanted.value,
      ]);
      const send = (): void => {
        sentAt = performance.now();
        game.send({ type: 'show', scene: sceneOf(session, moment, [...serials]) });
      };
      const timer = setTimeout(send, Math.max(0, sentAt + SCENE_MS - performance.now()));
      return () => clearTimeout(timer);
    }),
    effect(() => (isShowing.value ? () => game.send({ type: 'show', scene: null }) : undefined)),
    effect(() => {
      const condition = highlighted.value;
      if (condition === undefined) return undefined;
      game.send({ type: 'highlight', condition });
      return () => game.send({ type: 'highlight', condition: null });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
