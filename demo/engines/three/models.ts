import * as THREE from 'three';
import type { Orb } from '../glade/glade.ts';
import { GROUND, PROPS } from '../glade/scenery.ts';
import { view } from '../page.ts';

/** The glade as three.js objects, and a function that moves them to where the orbs are. */
export function modelGlade(orbs: readonly Orb[]): { group: THREE.Group; update(): void } {
  const solid = (geometry: THREE.BufferGeometry, color: string): THREE.Mesh =>
    new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color, flatShading: true }));

  const moon = new THREE.DirectionalLight('#cfe0ff', 2);
  moon.position.set(-6, 8, 4);
  const ground = solid(new THREE.CylinderGeometry(GROUND.radius, 14, 2, 40), GROUND.colour);
  ground.position.y = -1;
  const group = new THREE.Group().add(moon, new THREE.AmbientLight('#9fb4ff', 1.2), ground);
  for (const { x, z, radius, height, sides, colour } of PROPS) {
    const prop = solid(new THREE.ConeGeometry(radius, height, sides), colour);
    prop.position.set(x, height / 2, z);
    group.add(prop);
  }

  const meshes = orbs.map(({ radius, colour: color, position }) => {
    const material = new THREE.MeshBasicMaterial({ color, toneMapped: false });
    const light = new THREE.MeshBasicMaterial({ color, transparent: true, opacity: 0.14 });
    const pool = new THREE.Mesh(new THREE.CircleGeometry(radius * 3).rotateX(-Math.PI / 2), light);
    pool.position.y = 0.02 - position.y;
    return new THREE.Mesh(new THREE.SphereGeometry(radius), material).add(pool);
  });
  return {
    group: group.add(...meshes),
    update: () => meshes.forEach((mesh, index) => mesh.position.copy(orbs[index].position)),
  };
}

export function aim(camera: THREE.Camera): void {
  camera.position.setFromSphericalCoords(26 / view.zoom, 0.95, view.turn);
  camera.lookAt(0, 0, 0);
}
