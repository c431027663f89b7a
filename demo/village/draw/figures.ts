import type { Body, Species } from '../world/body.ts';
import { box, line, oval, shape, SHADOW, type Pen } from './pen.ts';
import { paintApple, paintApples } from './trees.ts';
import { paintSmithsGear, paintSword } from './wares.ts';

const COATS = ['#e9dcc0', '#d9814e', '#b76a9c', '#e3b94f', '#5fa99b', '#c9605a'];
const SKINS = ['#f4cfa8', '#d9a376', '#a9744c', '#f0c09a'];
const HAIRS = ['#5a3a22', '#d8a948', '#2e2622', '#a34f28', '#cfcac2'];
const FUR = '#6d727d';

/** The colour by which a body is known from afar. */
export function colourOf({ species, entity }: Body): string {
  const colours: Record<Species, string> = {
    villager: COATS[entity % COATS.length],
    guard: '#3d68c4',
    smith: '#4f5560',
    wolf: '#33363d',
    player: '#e0303c',
    'apple tree': '#df3f36',
  };
  return colours[species];
}

/** Paints a body where it stands. An apple tree is scenery, but for its apples. */
export function paintFigure(pen: Pen, body: Body, time: number): void {
  pen.save();
  pen.translate(body.position.x, body.position.z);
  if (body.species === 'apple tree') {
    paintApples(pen, body.apples);
  } else {
    oval(pen, SHADOW, 0.1, 0, body.species === 'wolf' ? 1 : 0.55, 0.24);
    if (time - body.startledAt < 1.5) paintStart(pen);
    if (body.facing.x < 0) pen.scale(-1, 1);
    const stride = body.route.length > 0 ? Math.sin(body.walked * 4.5) : 0;
    const beat = Math.sin(time * 7 + body.entity);
    if (body.species === 'wolf') paintWolf(pen, body, stride, beat);
    else paintPerson(pen, body, stride, beat);
    if (body.species === 'smith') paintSmithsGear(pen, body, time);
  }
  pen.restore();
}

function paintStart(pen: Pen): void {
  oval(pen, '#fff8e6', 0, -2.85, 0.42);
  line(pen, '#d8352c', 0.14, 0, -3.08, 0, -2.84);
  oval(pen, '#d8352c', 0, -2.62, 0.08);
}

function paintPerson(pen: Pen, body: Body, stride: number, beat: number): void {
  const { entity, species, pose } = body;
  const skin = SKINS[entity % SKINS.length];
  if (pose === 'dancing') {
    pen.translate(0, -Math.abs(beat) * 0.4);
    pen.rotate(beat * 0.2);
  }
  if (pose === 'sitting') {
    line(pen, '#4a382c', 0.22, 0, -0.1, 0.7, -0.1, 0.76, -0.26);
    pen.translate(0, 0.38);
  } else {
    line(pen, '#4a382c', 0.2, -0.14, -0.5, -0.14 + stride * 0.25, -0.06);
    line(pen, '#4a382c', 0.2, 0.14, -0.5, 0.14 - stride * 0.25, -0.06);
  }
  pen.translate(0, -Math.abs(stride) * 0.08);
  if (pose === 'hoeing' || pose === 'stooping') pen.rotate(0.15 + beat * 0.12);

  const coat = [-0.44, -0.42, 0.44, -0.42, 0.28, -1.25, -0.28, -1.25];
  line(pen, 'rgb(40 30 25 / 0.55)', 0.12, ...coat, coat[0], coat[1]);
  shape(pen, colourOf(body), ...coat);
  oval(pen, species === 'guard' ? '#c9d0d9' : HAIRS[entity % HAIRS.length], -0.02, -1.6, 0.39);
  if (body.facing.z > -0.75) {
    oval(pen, skin, 0.08, -1.5, 0.3, 0.27);
    oval(pen, '#33261f', 0.02, -1.52, 0.04);
    oval(pen, '#33261f', 0.23, -1.52, 0.04);
  }

  if (pose === 'shrugging') {
    for (const side of [-1, 1])
      line(pen, skin, 0.16, side * 0.3, -1.1, side * 0.6, -0.95, side * 0.8, -1.25);
  }
  if (species === 'guard') {
    line(pen, '#d8352c', 0.16, 0, -2.02, -0.28, -2.05);
    paintWeapon(pen, body);
  } else if (species === 'player') {
    shape(pen, '#b51f2c', -0.62, -1.72, 0.6, -1.72, 0.2, -1.95, -0.15, -2.55, -0.3, -1.95);
  } else if (pose === 'hoeing') {
    line(pen, '#6b4a32', 0.09, 0.1, -1, 1, -0.35, 0.9, -0.12);
  } else if (pose === 'eating') {
    paintApple(pen, 0.4, -1.2 + beat * 0.1);
  } else if (pose === 'picking' || pose === 'dancing') {
    line(pen, skin, 0.16, 0.3, -1.15, 0.62, -1.75 + beat * 0.15);
    line(pen, skin, 0.16, -0.3, -1.15, -0.62, -1.75 - beat * 0.15);
  } else if (body.apples > 0) {
    paintApple(pen, 0.5, -0.78);
    box(pen, '#a9783f', 0.24, -0.74, 0.54, 0.34, 0.1);
  }
}

function paintWeapon(pen: Pen, { wares, edge }: Body): void {
  if (wares.has('sword')) return paintSword(pen, 0.55, -0.8, 0.2, edge > 0 ? undefined : '#a2653d');
  line(pen, '#6b4a32', 0.09, 0.58, -0.4, 0.58, -2.2);
  shape(pen, '#e9eef3', 0.45, -2.15, 0.71, -2.15, 0.58, -2.65);
}

function paintWolf(pen: Pen, { pose }: Body, stride: number, beat: number): void {
  if (pose === 'lying') {
    pen.translate(0, 0.42 + beat * 0.01);
  } else {
    [-0.55, -0.35, 0.35, 0.55].forEach((x, leg) => {
      line(pen, '#4e525b', 0.16, x, -0.6, x + stride * (leg % 2 ? 0.25 : -0.25), -0.05);
    });
  }
  line(pen, FUR, 0.26, -0.7, -0.8, -1.1, -0.75, -1.35, -0.55 + beat * 0.08);
  oval(pen, FUR, 0, -0.75, 0.82, 0.35);
  oval(pen, '#b9bcc2', 0.5, -0.7, 0.3, 0.28);
  pen.translate(0.8, -1);
  if (pose === 'howling') pen.rotate(-0.9);
  if (pose === 'eating') pen.rotate(0.9 + beat * 0.2);
  oval(pen, FUR, 0, 0, 0.34, 0.3);
  shape(pen, '#4e525b', -0.28, -0.12, -0.2, -0.62, 0.08, -0.24);
  shape(pen, '#9a9ea7', 0.15, -0.12, 0.7, 0.06, 0.65, 0.2, 0.1, 0.26);
  oval(pen, '#22242a', 0.68, 0.09, 0.07);
  if (pose !== 'lying') oval(pen, '#ffd84a', 0.14, -0.08, 0.06);
}
