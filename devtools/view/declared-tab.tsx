import type { ComponentChildren, JSX } from 'preact';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { countOf } from '../model/format-amount.ts';
import { Empty } from './empty.tsx';
import { TypeBadge } from './type-badge.tsx';

interface Declaration {
  readonly name: string;
  readonly origin?: string;
  readonly inForce: boolean;
}

export function DeclaredTab({ moment }: { moment: MomentView }): JSX.Element {
  const { keys, actions } = moment.declared;
  if (keys.length + actions.length === 0) {
    return (
      <Empty title="Nothing is declared">
        <p>
          Keys and actions appear here when a module calls <code>declarations.declareKey</code> or{' '}
          <code>declareAction</code>.
        </p>
      </Empty>
    );
  }
  return (
    <div class="scroller" tabIndex={0} role="group" aria-label="Declarations">
      <Table
        headings={['Key', 'Type']}
        entries={keys}
        detailOf={({ type }) => <TypeBadge type={type} />}
      />
      <Table
        headings={['Action', 'State']}
        entries={actions}
        detailOf={({ stateSize }) => (stateSize === undefined ? '–' : countOf(stateSize, 'byte'))}
      />
    </div>
  );
}

interface TableProps<Entry> {
  readonly headings: readonly string[];
  readonly entries: readonly Entry[];
  readonly detailOf: (entry: Entry) => ComponentChildren;
}

function Table<Entry extends Declaration>({
  headings,
  entries,
  detailOf,
}: TableProps<Entry>): JSX.Element | null {
  if (entries.length === 0) return null;
  const winners = new Map(
    entries.filter(({ inForce }) => inForce).map((entry) => [entry.name, entry]),
  );
  return (
    <table class="declared">
      <thead>
        <tr>
          {[...headings, 'Origin'].map((heading) => (
            <th>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr
            data-testid="declaration"
            data-name={entry.name}
            data-in-force={String(entry.inForce)}
          >
            <td title={entry.name}>
              <code>{entry.inForce ? entry.name : <s class="quiet">{entry.name}</s>}</code>
            </td>
            <td>{detailOf(entry)}</td>
            <td title={entry.origin} class="origin">
              {shortOrigin(entry.origin)}
              {!entry.inForce && (
                <span class="warning"> lost to {shortOrigin(winners.get(entry.name)?.origin)}</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The end of a module's path, which is the part that tells modules apart. */
function shortOrigin(origin: string | undefined): string {
  return (
    origin
      ?.replace(/^\w+:\/\/[^/]*\//, '')
      .split('/')
      .slice(-2)
      .join('/') ?? 'no origin'
  );
}
