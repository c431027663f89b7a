import type { Command } from './messages.ts';

export const READ_ONLY = 'This game is connected read-only, so nothing can be changed.';

/** Whether a command leaves the game, its trace and its overlay alone. A new one does not. */
export function onlyReads(command: Command): boolean {
  switch (command.type) {
    case 'hello':
    case 'credit':
    case 'seek':
    case 'look':
    case 'bye':
      return true;
    case 'save':
      return command.note === undefined;
    default:
      return false;
  }
}
