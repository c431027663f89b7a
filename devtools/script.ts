export * from '../overlay/index.ts';
export * from '../runtime/debug.ts';
export * from '../runtime/index.ts';
export * from './panel.ts';
