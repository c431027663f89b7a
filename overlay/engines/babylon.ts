import { checkHas, throughMatrix, type Project } from '../projections.ts';
import type { Rect } from '../shapes/rect.ts';

/** The part of a Babylon.js camera that a projection reads. */
export interface BabylonCamera {
  /** In shares of the canvas, from its bottom left corner. */
  readonly viewport: Rect;
  getTransformationMatrix(): { readonly m: ArrayLike<number> };
}

/** The part of a Babylon.js scene that a projection reads. */
export interface BabylonScene {
  readonly activeCamera: BabylonCamera | null;
}

/** For a Babylon.js scene, through whichever camera is active, or for one camera. */
export function babylonProjection(view: BabylonScene | BabylonCamera): Project {
  const complaint = 'babylonProjection needs a Babylon.js scene or camera.';
  checkHas(view, ['activeCamera', 'getTransformationMatrix'], complaint);
  const area = { x: 0, y: 0, width: 0, height: 0 };
  return (point, out, picture) => {
    const camera = 'activeCamera' in view ? view.activeCamera : view;
    if (!camera) return false;
    const { x, y, width, height } = camera.viewport;
    area.x = picture.x + x * picture.width;
    area.y = picture.y + (1 - y - height) * picture.height;
    area.width = width * picture.width;
    area.height = height * picture.height;
    return throughMatrix(camera.getTransformationMatrix().m, point, out, area);
  };
}
