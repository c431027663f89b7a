import { inspect } from 'boardsight/debug';
import { createOverlay, pixiProjection } from 'boardsight/overlay';
import { Application, Container, Graphics } from 'pixi.js';
import { createGlade } from '../glade/glade.ts';
import { GROUND, NIGHT, PROPS } from '../glade/scenery.ts';
import { main, publish, view } from '../page.ts';

/** Curves are cut into segments by their size, so shapes are drawn large and scaled down. */
const DETAIL = 32;

const app = new Application();
await app.init({
  background: NIGHT,
  resizeTo: main,
  resolution: devicePixelRatio,
  autoDensity: true,
  antialias: true,
});
main.append(app.canvas);

const { ai, orbs } = createGlade('z');
const world = app.stage.addChild(new Container());
const sketch = (): Graphics => world.addChild(new Graphics({ scale: 1 / DETAIL }));

const scenery = sketch()
  .circle(0, 0, GROUND.radius * DETAIL)
  .fill(GROUND.colour);
for (const prop of PROPS) {
  const [x, y, radius] = [prop.x, prop.z, prop.radius].map((length) => length * DETAIL);
  scenery.regularPoly(x + 3, y + 4, radius, prop.sides, x).fill('#00000040');
  scenery.regularPoly(x, y, radius, prop.sides, x).fill(prop.colour);
  scenery.regularPoly(x, y, radius / 2, prop.sides, x).fill('#ffffff20');
}
const sprites = orbs.map(({ radius, colour }) => {
  const sprite = sketch();
  for (const halo of [3, 2]) sprite.circle(0, 0, halo * radius * DETAIL).fill(`${colour}20`);
  return sprite.circle(0, 0, radius * DETAIL).fill(colour);
});
// The hunter flies above the wisps.
sprites[0].zIndex = 1;

// All that the debugger needs.
const inspector = inspect(ai, { name: 'PixiJS glade' });
const project = pixiProjection(app, world);
publish(createOverlay(inspector, { canvas: app.canvas, project }), inspector);

app.ticker.add(({ deltaMS }) => {
  ai.step(deltaMS / 1000);
  sprites.forEach((sprite, index) => sprite.position.copyFrom(orbs[index].position));
  world.position.set(app.screen.width / 2, app.screen.height / 2);
  world.scale.set((view.zoom * app.screen.height) / 25);
  world.rotation = view.turn;
});
