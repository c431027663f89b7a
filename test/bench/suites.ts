import { boards, mixed } from './boards/suites.ts';
import { goap } from './goap/suite.ts';
import { file, history, longRun } from './history/suites.ts';
import { nearest } from './nearest/suite.ts';
import { allOn, overlay, panel } from './page/suites.ts';
import { shippedSizes, SIZE_LIMITS } from './sizes.ts';
import { absent, growth, recording, step } from './step/suites.ts';
import { limit, type Settings, type Suite } from './suite.ts';
import { trees } from './trees/suite.ts';
import { largeUtility, utility } from './utility/suite.ts';

const size: Suite = {
  name: 'size',
  title: 'shipped bytes, minified and gzipped',
  rounds: 1,
  entries: [{ label: 'shipped', measure: ({ workshop }) => shippedSizes(workshop) }],
  targets: Object.entries(SIZE_LIMITS).map(([part, atMost]) => limit('shipped', part, { atMost })),
};

export function suites(settings: Settings): Suite[] {
  const ofSettings = [boards, absent, recording, step, mixed, growth, history, file];
  const ofAgents = [nearest, trees, utility, largeUtility, goap];
  return [
    ...ofSettings.map((suite) => suite(settings)),
    ...ofAgents.map((suite) => suite(settings.agents)),
    size,
    ...[overlay, allOn, panel, longRun].map((suite) => suite(settings)),
  ];
}
