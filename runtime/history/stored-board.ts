import * as v from 'valibot';
import type { ShapeDescription } from '../protocol/descriptions.ts';
import { BoardField } from '../protocol/events.ts';
import { textAt, textEnd } from '../protocol/fields.ts';
import type { BoardInfo } from '../protocol/world-view.ts';
import type { Activity } from './board-past.ts';
import { parse } from './dictionary.ts';
import type { Segment } from './segment.ts';

/** A board under one layout: from its board event up to a reload. */
export interface Form {
  readonly board: StoredBoard;
  readonly shape: ShapeDescription;
  /** The offsets of the board event, and of its list of observers and its name. */
  readonly at: number;
  readonly observersAt: number;
  nameAt: number;
  readonly scope: readonly string[];
  /** The board's cell. Its keys have the ones after it. */
  readonly cell: number;
  /** The form before the reload that made this one. */
  readonly earlier: Form | undefined;
  /** Decoded on first use, since most boards of most segments are never looked at. */
  info: BoardInfo | undefined;
}

/** What one segment knows of one board. The `last…` fields are the heads of chains. */
export class StoredBoard {
  declare readonly serial: number;
  declare readonly entity: number;
  declare readonly addedAt: number;
  removedAt = Infinity;
  /** The agent of a variable; any other board itself. Its stretches hold this board's events. */
  declare readonly owner: StoredBoard;
  /** The owner's place in the segment's list of boards, plus 1. */
  declare readonly ownerNumber: number;
  /** The newest form. */
  form!: Form;
  variables: StoredBoard[] | undefined;
  /** The agent that had the same entity before this one. */
  predecessor: StoredBoard | undefined;
  lastStretch = 0;
  lastAction = 0;
  lastObserver = 0;
  lastDetail = 0;
  /** Errors and refused writes. */
  lastError = 0;
  /** What it was last found to be doing, which a list of all agents asks again on each frame. */
  activity: Activity | undefined;

  constructor(words: Int32Array, at: number, number: number, owner: StoredBoard | undefined) {
    this.serial = words[at + BoardField.serial];
    this.entity = words[at + BoardField.entity];
    this.addedAt = at;
    this.owner = owner ?? this;
    this.ownerNumber = owner?.ownerNumber ?? number;
  }

  existsAt(end: number): boolean {
    return this.addedAt < end && this.owner.removedAt >= end;
  }

  formAt(end: number): Form {
    let { form } = this;
    while (form.at >= end && form.earlier !== undefined) form = form.earlier;
    return form;
  }
}

const NO_SCOPE: readonly string[] = [];

export function readScope(words: Int32Array, nameAt: number): readonly string[] {
  const text = textAt(words, textEnd(words, nameAt));
  return text === undefined ? NO_SCOPE : parse(v.array(v.string()), text, "a variable's scope");
}

export function infoOf(segment: Segment, form: Form): BoardInfo {
  if (form.info !== undefined) return form.info;
  const { board, shape, scope } = form;
  const name = textAt(segment.words, form.nameAt) ?? '';
  const isVariable = shape.role === 'variable';
  return (form.info = {
    serial: board.serial,
    role: shape.role,
    name,
    entity: board.entity,
    kind: shape.kind,
    keys: isVariable ? [{ name, type: shape.keys[0].type }] : shape.keys,
    owner: isVariable ? board.owner.serial : 0,
    scope,
  });
}
