import { watch, type Watcher } from 'boardsight/debug';
import { createOverlay, phaserProjection } from 'boardsight/overlay';
import * as Phaser from 'phaser';
import { main, publish, view } from '../page.ts';
import { Guard } from './guard.ts';

const ROSTER = [
  { name: 'captain', colour: 0xff3355, x: -40, y: -60 },
  { name: 'north', colour: 0x6fd6c4, x: 160, y: -150 },
  { name: 'east', colour: 0x6fd6c4, x: 280, y: 70 },
  { name: 'south', colour: 0x6fd6c4, x: -90, y: 140 },
  { name: 'west', colour: 0x6fd6c4, x: -290, y: -50 },
];

class Vault extends Phaser.Scene {
  #guards: Guard[] = [];
  #thief!: Phaser.GameObjects.Arc;
  #watcher!: Watcher<Guard>;
  #seconds = 0;

  create(): void {
    this.#layFloor();
    this.#thief = this.add.circle(0, 0, 7, 0xc4a1ff).setName('thief');
    this.#guards = ROSTER.map(({ name, colour, x, y }, rank) => {
      const posts = [1, 2, 3, 4].map((corner) =>
        new Phaser.Math.Vector2(70, 70).rotate((corner * Math.PI) / 2).add({ x, y }),
      );
      return this.add.existing(new Guard(this, name, colour, posts).setDepth(10 - rank));
    });
    this.input.keyboard!.on('keydown-R', () => this.scene.restart());

    // All that the debugger needs, with two lines in `update`.
    this.#watcher = watch<Guard>({
      name: 'Phaser vault',
      kind: 'guard',
      all: () => this.#guards,
      fields: {
        mode: 'symbol',
        alert: { type: 'float', range: [0, 1] },
        target: 'entity',
        goal: 'vector3',
      },
      doing: 'mode',
      unit: 'ms',
    });
    const project = phaserProjection(this);
    const overlay = createOverlay(this.#watcher, { canvas: this.game.canvas, project });
    publish(overlay, this.#watcher.inspector);
  }

  override update(_time: number, delta: number): void {
    this.cameras.main.setZoom(view.zoom).setRotation(view.turn);
    if (!this.#watcher.step(delta)) return;

    this.#seconds += delta / 1000;
    this.#thief.setPosition(340 * Math.sin(this.#seconds / 4), 190 * Math.sin(this.#seconds / 2.7));
    for (const guard of this.#guards) {
      if (!this.#watcher.isHeld(guard)) guard.think(this.#thief, delta / 1000);
    }
  }

  #layFloor(): void {
    const floor = this.add.graphics();
    floor.fillStyle(0x39466b).fillRoundedRect(-452, -252, 904, 504, 12);
    for (let x = -440; x < 440; x += 40) {
      for (let y = -240; y < 240; y += 40) {
        floor.fillStyle((x + y) % 80 ? 0x1d2740 : 0x212c48).fillRect(x, y, 40, 40);
      }
    }
    for (const x of [-400, 0, 400]) {
      for (const y of [-200, 200]) this.add.star(x, y, 4, 6, 14, 0xe8b84a);
    }
    this.cameras.main.centerOn(0, 0);
  }
}

new Phaser.Game({
  parent: main,
  backgroundColor: '#101726',
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, width: 960, height: 560 },
  audio: { noAudio: true },
  scene: Vault,
});
