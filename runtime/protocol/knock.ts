/** Where the extension keeps its bridge page. A game opens no other page of an extension. */
export const BRIDGE_PATH = '/devtools/extension/bridge.html';

/** What the extension's panel posts to each frame: the bridge's URL, with a name in its hash. */
export interface Knock {
  readonly boardsightKnock: string;
}

/** What a game, its bridge and the panel say to each other, beside the envelopes relayed. */
export const BridgeSignal = {
  /** Are you still there? The game asks the panel, and the panel asks the bridge. */
  ping: 'boardsight:ping',
  /** The answer to a ping, and the panel's first word. */
  open: 'boardsight:open',
  /** The sender is going. */
  closed: 'boardsight:closed',
} as const;
