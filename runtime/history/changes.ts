import type { Writer } from '../protocol/descriptions.ts';
import { describe } from '../values/describe.ts';
import { suggest } from '../values/nearest-name.ts';
import type { Entity, Value } from '../values/value-type.ts';
import { changeBefore, valueAfter, writerOfChange } from './key-past.ts';
import { AT, EARLIER, type Segment } from './segment.ts';
import { infoOf, type Form, type StoredBoard } from './stored-board.ts';

/** An agent's entity, or a shared board or its name. */
export type Subject = Entity | string | { readonly name: string };

/** A key's name, or a variable's. A variable in a scope is `[...scopes, name]`. */
export type KeyPath = string | readonly string[];

/** One change of a key. A clear has the value `undefined`. */
export interface Change {
  readonly tick: number;
  readonly value: Value | undefined;
  readonly writer: Pick<Writer, 'kind' | 'name'>;
}

/** One key of one form of a board. */
interface Slot {
  readonly form: Form;
  readonly slot: number;
}

export function slotAt(
  segment: Segment,
  subject: Subject,
  path: KeyPath,
  end: number,
): Slot | undefined {
  return slotsOf(segment, subject, path).find(({ form }) => {
    return form.board.existsAt(end) && form.board.formAt(end) === form;
  });
}

/** A key's value as a segment holds it at an offset; undefined too if the key was not there. */
export function valueIn(
  segment: Segment,
  subject: Subject,
  path: KeyPath,
  end: number,
): Value | undefined {
  const found = slotAt(segment, subject, path, end);
  if (found === undefined) return undefined;
  const cell = found.form.cell + 1 + found.slot;
  const { type } = found.form.shape.keys[found.slot];
  return valueAfter(segment, cell, type, changeBefore(segment, cell, end));
}

export function changesIn(segment: Segment, subject: Subject, path: KeyPath): Change[] {
  const { chains, dictionary, settled } = segment;
  const changes: [number, Change][] = [];
  for (const { form, slot } of slotsOf(segment, subject, path)) {
    const cell = form.cell + 1 + slot;
    let link = changeBefore(segment, cell, settled);
    for (; link !== 0; link = chains.data[link + EARLIER]) {
      const at = chains.data[link + AT];
      const { kind, name } = dictionary.writers.get(writerOfChange(segment, cell, link))!;
      const value = valueAfter(segment, cell, form.shape.keys[slot].type, link);
      changes.push([at, { tick: segment.tickAt(at), value, writer: { kind, name } }]);
    }
  }
  return changes.sort(([one], [other]) => one - other).map(([, change]) => change);
}

/** Throws unless the subject had this key at some time, so that a typo never reads as "unset". */
export function checkKnown(segments: readonly Segment[], subject: Subject, path: KeyPath): void {
  if (segments.some((segment) => slotsOf(segment, subject, path).length > 0)) return;
  const segment = lastSegmentWith(segments, subject);
  const [board] = boardsOf(segment, subject);
  const forms = [board, ...(board.variables ?? [])].map(({ form }) => infoOf(segment, form));
  const known = forms.flatMap(({ keys }) => keys.map((key) => key.name));
  const name = [path].flat().join(' › ');
  throw new Error(`The ${whoIs(subject)} has no key or variable "${name}".${suggest(name, known)}`);
}

/** Throws for a subject that none of the segments has. */
export function lastSegmentWith(segments: readonly Segment[], subject: Subject): Segment {
  const segment = segments.findLast((one) => boardsOf(one, subject).length > 0);
  if (segment !== undefined) return segment;
  throw new Error(`This history has no board for the ${whoIs(subject)}.`);
}

function whoIs(subject: Subject): string {
  if (typeof subject === 'number') return `entity ${subject}`;
  return `shared board ${describe(nameOf(subject))}`;
}

/** A shared board lives on when its system does not list it, so it must not read as "unset" then. */
export function checkListed(segment: Segment, subject: Subject, end: number): void {
  if (typeof subject === 'number') return;
  if (boardsOf(segment, subject).some((board) => board.existsAt(end))) return;
  throw new RangeError(
    `The shared board ${describe(nameOf(subject))} was not recorded on tick ${segment.tickAt(end)}. ` +
      'Only the system that last called share() on it records it.',
  );
}

/** Keys come before variables, so a key wins over a variable of the same name. */
function slotsOf(segment: Segment, subject: Subject, path: KeyPath): Slot[] {
  return boardsOf(segment, subject).flatMap((board) => {
    const slots: Slot[] = [];
    for (let form: Form | undefined = board.form; form; form = form.earlier) {
      const slot = form.shape.keys.findIndex((key) => key.name === path);
      if (slot >= 0) slots.push({ form, slot });
    }
    if (slots.length > 0) return slots;
    const wanted = JSON.stringify([path].flat());
    return (board.variables ?? [])
      .filter(({ form }) => JSON.stringify([...form.scope, infoOf(segment, form).name]) === wanted)
      .map(({ form }) => ({ form, slot: 0 }));
  });
}

function boardsOf(segment: Segment, subject: Subject): StoredBoard[] {
  if (typeof subject !== 'number') {
    const namesakes = segment.boards.filter(({ form }) => {
      return form.shape.role === 'shared' && infoOf(segment, form).name === nameOf(subject);
    });
    if (namesakes.some((board, index) => board.addedAt < namesakes[index - 1]?.removedAt)) {
      throw new Error(
        `Several shared boards are called ${describe(nameOf(subject))}, so a history cannot tell ` +
          'them apart. Give each a name of its own.',
      );
    }
    return namesakes;
  }
  const boards: StoredBoard[] = [];
  for (let board = segment.byEntity.get(subject); board; board = board.predecessor)
    boards.push(board);
  return boards;
}

function nameOf(subject: Exclude<Subject, Entity>): string {
  return typeof subject === 'string' ? subject : subject?.name;
}
