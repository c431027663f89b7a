export type { PlaceHolder } from './destination.ts';
export { clearKey, setKey } from './key-actions.ts';
export { moveTo, type Movement, type MoveOptions } from './move-to.ts';
export { wait, type WaitOptions } from './wait.ts';
