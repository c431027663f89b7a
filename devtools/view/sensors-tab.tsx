import type { JSX } from 'preact';
import type { MomentView, SensorReport } from '../../runtime/history/moment-view.ts';
import { formatNumber } from '../../runtime/protocol/format-value.ts';
import { isolated } from '../../runtime/protocol/isolated.ts';
import { formatLargeCount } from '../model/format-amount.ts';
import { groupBy } from '../model/group-by.ts';
import type { Session } from '../model/session.ts';
import { Clipped } from './clipped.tsx';
import { Empty } from './empty.tsx';
import { ReachSwitch } from './reach-switch.tsx';

export function SensorsTab({
  session,
  moment,
}: {
  session: Session;
  moment: MomentView;
}): JSX.Element {
  const agent = session.board.value?.role === 'agent' ? session.board.value : undefined;
  const subject = session.preferences.wholeGame.value ? undefined : agent;
  const reports = moment.sensors(subject);
  const kinds = groupBy(reports, ({ sensor }) => (subject ? '' : sensor.sensor.of));
  return (
    <>
      {agent && (
        <div class="filters">
          <ReachSwitch session={session} name={agent.name} />
          <span class="quiet">Runs and cost are over all agents.</span>
        </div>
      )}
      <div class="scroller" tabIndex={0} role="group" aria-label="Sensors">
        {reports.length === 0 ? (
          <Empty title={subject ? `${isolated(subject.name)} has no sensors` : 'No sensors'}>
            <p>
              Give a kind a <code>SensorSet</code> to see what each sensor costs and when it ran.
            </p>
          </Empty>
        ) : (
          <table class="sensors">
            <thead>
              <tr>
                <th>Sensor</th>
                <th>Kind</th>
                <th class="number">Runs</th>
                <th class="number" title="The mean of sampled runs, writes included">
                  Cost
                </th>
                <th class="number" title="When it last ran">
                  Ran
                </th>
                <th class="number" title="When it last changed a key">
                  Changed
                </th>
              </tr>
            </thead>
            {[...kinds].map(([kind, members]) => (
              <tbody key={kind}>
                {!subject && (
                  <tr>
                    <th colSpan={6} scope="rowgroup" class="heading">
                      {kind}
                    </th>
                  </tr>
                )}
                {members.map((report) => (
                  <SensorRow session={session} report={report} />
                ))}
              </tbody>
            ))}
          </table>
        )}
      </div>
    </>
  );
}

function SensorRow({ session, report }: { session: Session; report: SensorReport }): JSX.Element {
  const { name, sensor } = report.sensor;
  const every = sensor.interval > 0 ? `, every ${formatNumber(sensor.interval)} s` : '';
  return (
    <>
      <tr data-testid="sensor-row" data-name={name}>
        <td title={`${name} writes ${sensor.keys.join(', ')}`}>
          <Clipped text={name} />
        </td>
        <td class="quiet" title={sensor.kind + every}>
          {sensor.kind + every}
        </td>
        <td class="number">{formatLargeCount(report.runs)}</td>
        <td class="number">{costText(report.microseconds)}</td>
        <td class="number" data-testid="ran">
          {session.ageOf(report.lastRan)}
        </td>
        <td class="number" data-testid="changed">
          {session.ageOf(report.lastChanged)}
        </td>
      </tr>
      {report.sameForAll && (
        <tr data-testid="could-be-global" data-name={name}>
          <td colSpan={6} class="hint warning">
            Same answer for every agent so far. It could be one query, with{' '}
            <code>{sensor.kind === 'local target' ? 'addGlobalTarget' : 'addGlobal'}</code>.
          </td>
        </tr>
      )}
    </>
  );
}

/** A browser's clock is coarse, so more digits would only be noise. */
function costText(microseconds: number | undefined): string {
  if (microseconds === undefined) return '–';
  if (microseconds < 0.1) return '<0.1 µs';
  if (microseconds >= 1000) return `${formatNumber(microseconds / 1000, 1)} ms`;
  return `${microseconds.toFixed(microseconds < 10 ? 1 : 0)} µs`;
}
