import type { JSX } from 'preact';
import type { KeyRow } from '../model/board-rows.ts';
import { isPlotted, levelPath, plotOf, runsOf } from '../model/lane-shapes.ts';
import type { Session } from '../model/session.ts';

const WIDTH = 80;
const HEIGHT = 12;

/** A key's last seconds up to the playhead. The line breaks where the key was unset. */
export function KeySparkline({ session, row }: { session: Session; row: KeyRow }): JSX.Element {
  const { timeline } = session;
  const lane = timeline.track(row.id)?.lane;
  timeline.followLanes();
  let paths: readonly string[] = [];
  if (lane !== undefined) {
    const runs = runsOf(
      lane,
      { ...timeline.recent.value, width: WIDTH },
      session.moment.value!.end,
    );
    paths = isPlotted(row.key)
      ? plotOf(lane, runs, row.key, HEIGHT).paths
      : [levelPath(lane, runs, row.key, HEIGHT)];
  }
  return (
    <svg
      class="sparkline"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
      style={{ stroke: `var(--${row.key.type})` }}
    >
      {paths.map((path) => (
        <path d={path} />
      ))}
    </svg>
  );
}
