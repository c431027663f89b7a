import { checkHas, fromPixels, type Project, type Transform } from '../projections.ts';

/** The part of a Phaser camera that both versions declare. */
export interface PhaserCamera {
  readonly scrollX: number;
  readonly scrollY: number;
}

/** The part of a Phaser scene that a projection reads. */
export interface PhaserScene {
  readonly cameras: { readonly main: PhaserCamera | undefined };
}

/** Phaser 3 keeps its matrix out of its types, but no public field has a shake or the rounding. */
interface DrawnCamera extends PhaserCamera {
  /** Phaser 3's, which leaves out the scroll. */
  readonly matrix: Transform;
  /** Phaser 4's, which has it. */
  readonly matrixCombined?: Transform;
}

/** For a scene of Phaser 3 or 4, through its main camera, or for one camera. */
export function phaserProjection(view: PhaserScene | PhaserCamera): Project {
  const complaint = 'phaserProjection needs a Phaser scene or camera: in create(), pass "this".';
  checkHas(view, ['cameras', 'scrollX'], complaint);
  return (point, out, picture) => {
    // A scene has no camera while it is stopped, and a new one after each restart.
    const camera = ('cameras' in view ? view.cameras.main : view) as DrawnCamera | undefined;
    if (!camera) return false;
    const { a, b, c, d, e, f } = camera.matrixCombined ?? camera.matrix;
    const x = camera.matrixCombined ? point.x : point.x - camera.scrollX;
    const y = camera.matrixCombined ? point.y : point.y - camera.scrollY;
    return fromPixels(a * x + c * y + e, b * x + d * y + f, out, picture);
  };
}
