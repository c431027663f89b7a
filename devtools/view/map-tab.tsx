import type { JSX } from 'preact';
import { LAYERS } from '../../overlay/layers/layers.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { vector3 } from '../../runtime/values/vector.ts';
import type { Session } from '../model/session.ts';
import { Empty } from './empty.tsx';
import { MapCanvas, ZOOM_STEP } from './map-canvas.tsx';
import { MapView } from './map-view.ts';

const maps = new WeakMap<Session, MapView>();

const POSITIONS_SAMPLE = `new AiSystem({
  world: { positionOf: (entity, out) => { /* fill out */ } },
});`;

/** The world at the playhead, drawn by the overlay's code, so that it needs no game. */
export function MapTab({ session, moment }: { session: Session; moment: MomentView }): JSX.Element {
  const map = maps.get(session) ?? new MapView(session);
  maps.set(session, map);
  const { following, hidden } = map;

  if (moment.agents.length === 0) {
    return (
      <Empty title="No agents at this tick">
        <p>Move the playhead, or wait for the game to add one.</p>
      </Empty>
    );
  }
  const place = vector3();
  if (!moment.agents.some(({ entity }) => moment.positionOf(entity, place))) {
    return (
      <Empty title="No agent has a position">
        <p>Tell Boardsight where the game's entities are, and they appear here.</p>
        <pre>{POSITIONS_SAMPLE}</pre>
      </Empty>
    );
  }

  return (
    <>
      <div class="filters map-tools">
        <div class="switch" role="group" aria-label="Camera">
          <button data-testid="map-fit" title="Show every agent (0)" onClick={() => map.fit()}>
            Fit
          </button>
          <button
            aria-label="Zoom out"
            title="Zoom out (-)"
            onClick={() => map.zoom(1 / ZOOM_STEP)}
          >
            −
          </button>
          <button aria-label="Zoom in" title="Zoom in (+)" onClick={() => map.zoom(ZOOM_STEP)}>
            +
          </button>
          <button
            data-testid="map-flip"
            title="Turn the vertical axis round"
            onClick={() => map.flip()}
          >
            Flip
          </button>
          <button
            data-testid="map-follow"
            title="Keep the selected agent in the middle"
            aria-pressed={following.value}
            onClick={() => (following.value = !following.value)}
          >
            Follow
          </button>
        </div>
        <div class="topics" role="group" aria-label="Layers">
          {LAYERS.map(({ name, title }) => (
            <button
              key={name}
              data-testid={`map-layer-${name}`}
              aria-pressed={!hidden.value.includes(name)}
              onClick={() => map.toggleLayer(name)}
            >
              {name === 'agents' ? 'Glyphs' : title}
            </button>
          ))}
        </div>
      </div>
      <MapCanvas session={session} moment={moment} map={map} />
    </>
  );
}
