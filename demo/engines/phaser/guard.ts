import * as Phaser from 'phaser';

type Mode = 'patrol' | 'chase' | 'search';

const SIGHT = 130;
const SPEED: Record<Mode, number> = { patrol: 45, chase: 85, search: 60 };

/** A state machine of the game's own. It knows nothing of Boardsight. */
export class Guard extends Phaser.GameObjects.Container {
  mode: Mode = 'patrol';
  alert = 0;
  target: Phaser.GameObjects.Arc | null = null;
  goal: Phaser.Math.Vector2;
  readonly #posts: Phaser.Math.Vector2[];

  constructor(scene: Phaser.Scene, name: string, colour: number, posts: Phaser.Math.Vector2[]) {
    super(scene, posts[0].x, posts[0].y);
    const beam = scene.add.graphics().fillStyle(0xffe9a3, 0.13);
    beam.slice(0, 0, SIGHT, -0.6, 0.6).fillPath();
    this.add([beam, scene.add.circle(0, 0, 11, 0x101726), scene.add.circle(0, 0, 8, colour)]);
    this.name = name;
    this.#posts = posts;
    this.goal = posts[0].clone();
  }

  think(thief: Phaser.GameObjects.Arc, seconds: number): void {
    const { Angle, Clamp, Distance } = Phaser.Math;
    const bearing = Angle.Wrap(Angle.BetweenPoints(this, thief) - this.rotation);
    const sees = Distance.BetweenPoints(this, thief) < SIGHT && Math.abs(bearing) < 0.6;
    this.target = sees ? thief : null;
    this.alert = Clamp(this.alert + (sees ? 2 : -0.3) * seconds, 0, 1);

    if (sees && this.alert > 0.4) {
      this.mode = 'chase';
      this.goal.set(thief.x, thief.y);
    } else if (this.mode === 'chase') {
      this.mode = 'search';
    } else if (this.alert === 0) {
      this.mode = 'patrol';
    }

    if (Distance.BetweenPoints(this, this.goal) > 24) {
      const heading = Angle.BetweenPoints(this, this.goal);
      this.rotation = Angle.RotateTo(this.rotation, heading, 5 * seconds);
      this.x += Math.cos(heading) * SPEED[this.mode] * seconds;
      this.y += Math.sin(heading) * SPEED[this.mode] * seconds;
    } else if (this.mode === 'search') {
      this.rotation += 2 * seconds;
    } else if (this.mode === 'patrol') {
      this.goal.copy(Phaser.Utils.Array.RotateLeft(this.#posts));
    }
  }
}
