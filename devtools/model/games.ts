import { batch, signal, type Signal } from '@preact/signals';
import { Link, type GameSource, type LinkMessage } from '../../runtime/protocol/link.ts';
import { Allowance } from './allowance.ts';
import { Game } from './game.ts';
import { RecordingFiles } from './recording-files.ts';

/** The most channels listened to at once. Any frame of a page can offer one. */
export const MAX_CHANNELS = 32;

/** The news that a page has gone can come this long after its successor's welcome. */
const RELOAD_OVERLAP_MS = 5000;

/** Every sandboxed frame has this origin, so it proves nothing about who is speaking. */
const OPAQUE_ORIGIN = 'null';

interface Line {
  readonly link: Link;
  readonly origin: string;
  readonly allowance: Allowance;
  game?: Game;
}

/** The games within reach, and the one on show. */
export class Games {
  /** Those that run, the last that ended while on show, and the open recordings. */
  readonly all: Signal<readonly Game[]> = signal([]);
  readonly shown: Signal<Game | undefined> = signal();
  /** What to do about a game that speaks another version of the protocol. */
  readonly mismatch: Signal<string | undefined> = signal();
  readonly files: RecordingFiles = new RecordingFiles((recording) =>
    batch(() => {
      this.all.value = [...this.all.peek(), recording];
      this.show(recording);
    }),
  );
  readonly #lines = new Set<Line>();
  /** The game that was on show before a recording took its place. */
  #behind: Game | undefined;

  offer(source: GameSource, origin: string): void {
    if (this.#lines.size >= MAX_CHANNELS && !this.#dropIdleLine()) return;
    const line: Line = { link: new Link(source), origin, allowance: new Allowance() };
    this.#lines.add(line);
    line.link.start((message) => batch(() => this.#receive(line, message)));
  }

  show(game: Game): void {
    const shown = this.shown.peek();
    const previous = shown?.recording ? this.#behind : shown;
    // A look at a recording must not cost the moment at which a game was paused.
    this.#behind = game.recording && previous;
    // Otherwise, a hold on a game that is out of sight would look like a hang.
    const isLeft = previous !== game && game.recording === undefined;
    if (isLeft && previous?.status.peek().paused) previous.send({ type: 'resume' });
    this.shown.value = game;
  }

  /** Closes a recording, and goes back to what was on show before it. */
  close(recording: Game): void {
    const rest = this.all.peek().filter((other) => other !== recording);
    const next = rest.find((other) => other === this.#behind) ?? rest.at(-1);
    batch(() => {
      this.all.value = rest;
      if (this.shown.peek() !== recording) return;
      if (next === undefined) this.shown.value = undefined;
      else this.show(next);
    });
  }

  dispose(): void {
    this.files.dispose();
    for (const line of this.#lines) this.#drop(line);
    this.all.value = [];
    this.shown.value = this.#behind = undefined;
  }

  #receive(line: Line, message: LinkMessage): void {
    const breach = line.allowance.spend(message, line.game?.trace);
    if (breach !== undefined) {
      this.#cutOff(line, breach);
    } else if (message.type === 'mismatch') {
      this.mismatch.value = `${line.origin}: ${message.advice}`;
    } else if (message.type === 'bye') {
      if (line.game && message.dropped) line.game.dropped.value = true;
      // The channel stays open: a game may start again on it.
      this.#end(line);
    } else if (message.type !== 'welcome') {
      line.game?.receive(message);
    } else if (message.run !== line.game?.run) {
      this.#end(line);
      const { origin } = line;
      const lost = this.all
        .peek()
        .find((game) => game.dropped.peek() && game.run === message.run && game.origin === origin);
      line.game = new Game({ ...message, origin, earlier: lost?.trace }, (command) =>
        line.link.send(command),
      );
      this.all.value = [...this.all.peek().filter((game) => game !== lost), line.game];
      if (lost === this.shown.peek()) this.shown.value = line.game;
      this.#follow(line.game);
    }
  }

  #end(line: Line): void {
    const { game } = line;
    if (game === undefined) return;
    line.game = undefined;
    game.end();
    const shown = this.shown.peek();
    const isKept = (other: Game): boolean =>
      other === shown ||
      other.recording !== undefined ||
      !other.ended.peek() ||
      (other !== game && game !== shown);
    this.all.value = this.all.peek().filter(isKept);
    if (game !== shown) return;
    const since = Math.max(game.heardAt, performance.now() - RELOAD_OVERLAP_MS);
    for (const other of this.all.peek()) {
      if (other !== game && other.arrivedAt >= since) this.#follow(other);
    }
  }

  /** Shows a newcomer if nothing is on show, or if it is the game on show, reloaded. */
  #follow(game: Game): void {
    const shown = this.shown.peek();
    const isReload =
      shown?.ended.peek() &&
      shown.name === game.name &&
      shown.origin === game.origin &&
      game.origin !== OPAQUE_ORIGIN;
    if (shown === undefined || isReload) this.shown.value = game;
  }

  #cutOff(line: Line, breach: string): void {
    if (line.game) {
      line.game.wasCutOff = true;
      line.game.trace.damage.value = `The game was disconnected, because ${breach}.`;
    }
    this.#end(line);
    this.#drop(line);
  }

  #dropIdleLine(): boolean {
    const idle = [...this.#lines].find((line) => line.game === undefined);
    if (idle !== undefined) this.#drop(idle);
    return idle !== undefined;
  }

  #drop(line: Line): void {
    this.#lines.delete(line);
    line.game?.end();
    line.link.close();
  }
}
