import type { Suite } from '../suite.ts';

export function utility(agents: number): Suite {
  return {
    name: 'utility',
    title: `Five options scored on every tick, for ${agents} agents`,
    unit: 'agent',
    entries: [
      { label: 'Boardsight', run: ['utility/boardsight', 'boardsight', agents], units: agents },
      {
        label: 'recording',
        run: ['utility/boardsight', 'boardsight', agents, true],
        units: agents,
      },
      { label: 'Yuka', run: ['utility/yuka', 'yuka', agents], units: agents },
      { label: 'Yuka, tuned by hand', run: ['utility/yuka', 'yuka', agents, true], units: agents },
    ],
    targets: [{ slower: 'Yuka', than: 'Boardsight', atLeast: 2 }, { noGarbage: 'Boardsight' }],
  };
}

export function largeUtility(agents: number): Suite {
  return {
    name: 'large-utility',
    title: `Twelve options of three factors scored on every tick, for ${agents} agents`,
    unit: 'agent',
    entries: [
      { label: 'Boardsight', run: ['utility/boardsight', 'large', agents], units: agents },
      { label: 'Yuka', run: ['utility/yuka', 'large', agents], units: agents },
      { label: 'Yuka, tuned by hand', run: ['utility/yuka', 'large', agents, true], units: agents },
    ],
    targets: [{ slower: 'Yuka', than: 'Boardsight', atLeast: 2 }, { noGarbage: 'Boardsight' }],
  };
}
