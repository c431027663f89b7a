/** Where the extension keeps its bridge page. A game opens no other page of an extension. */
export const BRIDGE_PATH = '/devtools/extension/bridge.html';

/** What the extension's panel posts to each frame: the bridge's URL, with a name in its hash. */
export interface Knock {
  readonly boardsightKnock: string;
}

/** What a game and its bridge say to each other on their port, beside the envelopes relayed. */
export const BridgeSignal = {
  /** From the game: is the bridge still there? */
  ping: 'boardsight:ping',
  /** From the bridge, at first and after each ping: a panel is listening. */
  open: 'boardsight:open',
  /** From the bridge: the panel has gone, or there never was one. */
  closed: 'boardsight:closed',
} as const;
