export type { Channel } from './protocol/channel.ts';
export type { Writer } from './protocol/descriptions.ts';

export type { Change, KeyPath, Subject } from './history/changes.ts';
export type { History, WholeOptions } from './history/history.ts';

export { inspect, type InspectOptions, type Inspector } from './recorder/inspector.ts';
export { record, type LiveHistory } from './recorder/record.ts';
