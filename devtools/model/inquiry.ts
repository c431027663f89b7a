import {
  batch,
  computed,
  effect,
  signal,
  untracked,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { EventId } from '../../runtime/history/trace-event.ts';
import { answerOf, type Answer, type Question } from './answer.ts';
import type { Asked, Session } from './session.ts';

type Ground = Pick<Session, 'game' | 'asked' | 'playhead' | 'selection' | 'preferences'>;

/** The question that the Why tab answers. Each new pick opens that tab. */
export class Inquiry {
  /** Undefined while nothing is picked or selected. */
  readonly answer: ReadonlySignal<Answer | undefined>;
  /** Whether the question is other than what the selected agent is doing. */
  readonly isPicked: ReadonlySignal<boolean>;
  /** The key that the board and the timeline bring into view: the last one asked about or shown. */
  readonly pointedAt: Signal<Asked | undefined> = signal();
  readonly #ground: Ground;
  readonly #picked = signal<Question>();
  /** The moment asked about, which stays for as long as the playhead is on the step visited. */
  readonly #anchor = signal<{ moment: MomentView; step: EventId }>();
  readonly dispose: () => void;

  constructor(ground: Ground) {
    const { game, asked, playhead, selection } = ground;
    this.#ground = ground;
    this.isPicked = computed(() => this.#picked.value !== undefined);
    const moment = computed(() => {
      const anchor = this.#anchor.value;
      return anchor && anchor.step === playhead.event.value ? anchor.moment : playhead.moment.value;
    });
    this.answer = computed(() => {
      const serial = selection.serial.value;
      const question = this.#picked.value ?? (serial === undefined ? undefined : { serial });
      return question && moment.value && answerOf(game.trace.history, moment.value, question);
    });

    let last = { serial: selection.serial.peek(), asked: asked.peek() };
    this.dispose = effect(() => {
      const now = { serial: selection.serial.value, asked: asked.value };
      untracked(() => {
        if (now.asked && now.asked !== last.asked) this.#open(now.asked);
        else if (now.serial !== last.serial && this.#isStale()) this.reset();
      });
      last = now;
    });
  }

  /** Explains one event. */
  explain(event: EventId): void {
    batch(() => {
      this.reset();
      this.#open({ event });
    });
  }

  /** Explains an event, with the playhead on it. False if it is not held. */
  follow(event: EventId): boolean {
    return batch(() => {
      if (!this.#ground.playhead.goToEvent(event)) return false;
      this.explain(event);
      return true;
    });
  }

  /** Moves the playhead to a step of the chain, and keeps the chain on show. */
  visit(step: EventId): void {
    const moment = this.answer.peek()?.moment;
    batch(() => {
      if (moment && this.#ground.playhead.goToEvent(step)) this.#anchor.value = { moment, step };
    });
  }

  /** Points at the key that an event is about, if there is one. */
  pointAt(id: EventId): void {
    const event = this.#ground.game.trace.history.event(id);
    this.pointedAt.value =
      event && 'key' in event ? { serial: event.board.serial, key: event.key.name } : undefined;
  }

  /** Goes back to what the selected agent is doing. */
  reset(): void {
    batch(() => {
      this.#ground.asked.value = undefined;
      this.#take(undefined);
    });
  }

  #open(question: Question): void {
    this.#take(question);
    this.#ground.preferences.tab.value = 'Why';
  }

  #take(question: Question | undefined): void {
    this.#picked.value = question;
    this.#anchor.value = undefined;
    if (question && 'event' in question) this.pointAt(question.event);
    else this.pointedAt.value = question;
  }

  /** A question is dropped when another board is selected than the one that it is about. */
  #isStale(): boolean {
    return (
      !this.isPicked.peek() ||
      this.answer.peek()?.owner?.serial !== this.#ground.selection.serial.peek()
    );
  }
}
