import { checkHas, fromPixels, type Project } from '../projections.ts';

/** The part of a PixiJS container that a projection reads. */
export interface PixiContainer {
  readonly worldTransform: Readonly<Record<'a' | 'b' | 'c' | 'd' | 'tx' | 'ty', number>>;
}

/** The part of a PixiJS application that a projection reads. */
export interface PixiApplication {
  readonly renderer: { readonly resolution: number };
  readonly stage: PixiContainer;
}

/** For PixiJS. `world` is the container that the agents' positions are in; the stage unless given. */
export function pixiProjection(app: PixiApplication, world?: PixiContainer): Project {
  const complaint = 'pixiProjection needs a PixiJS application, and then at most a container.';
  checkHas(app, ['stage'], complaint);
  checkHas(world ?? app.stage, ['worldTransform'], complaint);
  return ({ x, y }, out, picture) => {
    // Unlike `toGlobal`, this is the transform that was last drawn.
    const { a, b, c, d, tx, ty } = (world ?? app.stage).worldTransform;
    const { resolution } = app.renderer;
    const across = (a * x + c * y + tx) * resolution;
    const down = (b * x + d * y + ty) * resolution;
    return fromPixels(across, down, out, picture);
  };
}
