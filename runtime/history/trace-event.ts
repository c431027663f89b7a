import type { Writer } from '../protocol/descriptions.ts';
import type { BoardInfo, Detail, KeyInfo } from '../protocol/world-view.ts';
import type { Value } from '../values/value-type.ts';

/** Names an event within its run. Later events have greater ids. */
export type EventId = number;

interface OnKey {
  readonly board: BoardInfo;
  readonly key: KeyInfo;
}

/** One sensor's part in a pass. */
export interface SensorRun {
  readonly sensor: Writer;
  /** Whether any of its writes changed a key. */
  readonly changed: boolean;
}

export type EventBody =
  /** A clear is a write whose value is `undefined`. */
  | (OnKey & {
      readonly type: 'write';
      readonly value: Value | undefined;
      readonly previous: Value | undefined;
      readonly changed: boolean;
      /** The labels of the observers that the write reached, in order. */
      readonly told: readonly string[];
    })
  /** `blocked` is a write that did not happen, because the key was frozen. */
  | (OnKey & { readonly type: 'unset-read' | 'blocked' })
  | (OnKey & {
      readonly type: 'observer-added' | 'observer-removed' | 'observer-told';
      readonly observer: string;
    })
  /** The pass that asks the global sensors has no board. */
  | {
      readonly type: 'sensor-pass';
      readonly board: BoardInfo | undefined;
      readonly runs: readonly SensorRun[];
    }
  /** `actor` is the action as a writer. The event's own writer is whoever started or ended it. */
  | {
      readonly type: 'action-started';
      readonly board: BoardInfo;
      readonly action: string;
      readonly actor: Writer;
    }
  | {
      readonly type: 'action-ended';
      readonly board: BoardInfo;
      readonly action: string;
      readonly actor: Writer;
      readonly outcome: 'succeeded' | 'failed' | 'aborted';
      /** Why it failed; empty if no reason was given. */
      readonly reason: string;
    }
  | { readonly type: 'doing'; readonly board: BoardInfo; readonly doing: string | undefined }
  | { readonly type: 'added' | 'removed' | 'reloaded' | 'posted'; readonly board: BoardInfo }
  | {
      readonly type: 'detail';
      readonly board: BoardInfo;
      readonly detail: Detail;
      readonly ended: boolean;
    }
  /** `refused` is a write to a variable that did not fit. */
  | {
      readonly type: 'note' | 'error' | 'refused';
      readonly board: BoardInfo | undefined;
      readonly text: string;
    };

/** An event of the trace, decoded. */
export type TraceEvent = EventBody & {
  readonly id: EventId;
  readonly tick: number;
  /** What was running. For `observer-told`, that observer. */
  readonly writer: Writer;
  /** The earlier event that set the writer off, such as the write that an observer was told of. */
  readonly trigger: EventId | undefined;
  /** For a write, the stack that "capture stacks" took. */
  readonly stack?: string;
};
