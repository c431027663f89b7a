export type { Channel } from './protocol/channel.ts';
export type { Writer } from './protocol/descriptions.ts';
export { RecordingError } from './protocol/recording-format.ts';
export type { ProgressOptions } from './protocol/recording-pace.ts';

export { ConditionError } from './query/condition-error.ts';

export type { Change, KeyPath, Subject } from './history/changes.ts';
export type { Difference } from './history/diff-report.ts';
export { diffRecordings } from './history/diff.ts';
export type { Span } from './history/find.ts';
export type { Finding, FindingKind } from './history/findings/finding.ts';
export type { History, SaveOptions, WholeOptions } from './history/history.ts';
export { openRecording } from './history/open-recording.ts';
export type { Recording } from './history/recording.ts';
export type { TraceEvent } from './history/trace-event.ts';
export type { Why, WhyStep } from './history/why.ts';

export type { FindingOptions } from './recorder/finding-rules.ts';
export {
  inspect,
  type ConnectOptions,
  type InspectOptions,
  type Inspector,
} from './recorder/inspector.ts';
export { record, type LiveHistory, type RecordOptions } from './recorder/record.ts';
export { inspectWorker, type WorkerInspector } from './recorder/relay.ts';

export type { FieldSpec, Source, Watchable, WatchOptions } from './recorder/watch/options.ts';
export { watch, type Watcher } from './recorder/watch/watcher.ts';
