import { inspect } from 'boardsight/debug';
import { createOverlay, type Overlay, type Project } from 'boardsight/overlay';
import type { Contender } from '../measure.ts';
import { createGame, type Game } from '../step/boardsight.ts';

const WIDTH = 1280;
const HEIGHT = 600;
const COLUMNS = 20;
const SPACING = 58;
const IN_VIEW = 200;

/** The agents sway about the points of a grid. The canvas shows its first 200. */
export function gridGame(agents: number): Game {
  const game = createGame(agents);
  const { crowd } = game.stage;
  let tick = 0;
  crowd.move = () => {
    const sway = Math.sin(++tick / 20) * 10;
    for (let agent = 0; agent < agents; agent++) {
      crowd.x[agent] = (1 + (agent % COLUMNS)) * SPACING + sway;
      crowd.z[agent] =
        (0.5 + Math.floor(agent / COLUMNS)) * SPACING + (agent < IN_VIEW ? 0 : HEIGHT);
    }
  };
  crowd.move();
  return game;
}

const project: Project = (point, out) => {
  out.x = point.x;
  out.y = point.z;
};

export function showOverlay({ ai }: Game): Overlay {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  document.body.append(canvas);
  return createOverlay(inspect(ai), { canvas, project });
}

/** Only `draw` is timed: the scene, the shapes and the canvas calls. The browser's raster is not. */
export function overlay(agents: number): Contender {
  const game = gridGame(agents);
  const shown = showOverlay(game);
  return {
    prepare() {
      game.contender.prepare!();
      game.contender.step();
    },
    step: shown.draw,
    checksum() {
      if (!shown.visible) throw new Error('The overlay switched itself off.');
      return game.stage.crowd.z.filter((z) => z < HEIGHT).length;
    },
  };
}
