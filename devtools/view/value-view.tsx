import type { JSX } from 'preact';
import { formatValue } from '../../runtime/protocol/format-value.ts';
import type { KeyInfo, WorldView } from '../../runtime/protocol/world-view.ts';
import type { Entity, Value } from '../../runtime/values/value-type.ts';

interface Props {
  readonly world: WorldView;
  readonly keyInfo: KeyInfo;
  readonly value: Value | undefined;
}

/** A value in the shape of its type. */
export function ValueView({ world, keyInfo: { type, range }, value }: Props): JSX.Element {
  if (value === undefined) return <span class="unset">unset</span>;
  const text = formatValue(type, value);
  switch (type) {
    case 'bool':
      return <code class={value ? 'pip on' : 'pip'}>{text}</code>;
    case 'int':
    case 'float':
      return range ? (
        <Gauge text={text} value={value as number} range={range} colour={`var(--${type})`} />
      ) : (
        <code class={Number.isNaN(value) ? 'bad' : ''}>{text}</code>
      );
    case 'vector3':
      return <code>{text}</code>;
    case 'entity':
      return value === null ? (
        <code>{text}</code>
      ) : (
        <EntityName world={world} entity={value as Entity} />
      );
    case 'symbol':
      return <code class="chip">{text}</code>;
  }
}

export function EntityName({ world, entity }: { world: WorldView; entity: Entity }): JSX.Element {
  const name = world.nameOf(entity);
  return (
    <code>
      <bdi>{formatValue('entity', entity, name)}</bdi>
      {world.isGone(entity) && <span class="bad"> gone</span>}
      {name !== undefined && <span class="quiet"> #{entity}</span>}
    </code>
  );
}

interface GaugeProps {
  readonly text: string;
  readonly value: number;
  readonly range: readonly [number, number];
  readonly colour: string;
}

function Gauge({ text, value, range: [least, most], colour }: GaugeProps): JSX.Element {
  const share = Math.min(1, Math.max(0, (value - least) / (most - least))) || 0;
  const isInRange = value >= least && value <= most;
  return (
    <>
      <code class={isInRange ? 'gauged' : 'gauged bad'}>{text}</code>
      <span class="gauge" title={`${isInRange ? 'Within' : 'Outside'} ${least} to ${most}`}>
        <span style={{ width: `${share * 100}%`, background: colour }} />
      </span>
    </>
  );
}
