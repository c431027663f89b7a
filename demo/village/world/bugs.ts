/**
 * The bugs that can be planted, each under the kind of finding that it causes, with what a player
 * would see. Search the source for a kind to find its mistake.
 */
export const BUGS = {
  'unset-place-read': 'Guards crowd round the well',
  'out-of-range': 'Villagers pick and eat without end',
  'competing-writers': 'Villagers eat and stay hungry',
  'stuck-failing': 'Villagers starve under full trees',
  'dangling-entity': 'Villagers wait for ever at one tree',
  'not-a-number': 'Villagers misjudge how near the wolf is',
  flapping: 'The wolf dithers in front of a guard',
  'observer-wrote': 'Farmers give up after one fright',
  error: 'Guards stand still',
} as const;

export type Bug = keyof typeof BUGS;

export function isBug(name: string): name is Bug {
  return Object.hasOwn(BUGS, name);
}
