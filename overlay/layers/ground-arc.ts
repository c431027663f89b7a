import type { UpAxis, Vector3 } from '../../runtime/values/vector.ts';

const DEGREES_PER_STEP = 5;

/** The angle of a direction on the ground. Undefined if it has none, as when it points straight up. */
export function headingOf(facing: Vector3 | undefined, up: UpAxis): number | undefined {
  if (!facing) return undefined;
  const across = up === 'y' ? facing.z : facing.y;
  return Math.hypot(facing.x, across) > 0 ? Math.atan2(across, facing.x) : undefined;
}

/** Points along an arc on the ground, which is centred on a heading. */
export function groundArc(
  centre: Vector3,
  up: UpAxis,
  radius: number,
  heading = 0,
  degrees = 360,
): Vector3[] {
  const steps = Math.max(1, Math.ceil(degrees / DEGREES_PER_STEP));
  const across = up === 'y' ? 'z' : 'y';
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = heading + ((step / steps - 0.5) * degrees * Math.PI) / 180;
    const x = centre.x + Math.cos(angle) * radius;
    return { ...centre, x, [across]: centre[across] + Math.sin(angle) * radius };
  });
}
