import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Orb } from '../glade/glade.ts';
import { GROUND, PROPS } from '../glade/scenery.ts';

/** Puts the glade in a scene, and gives each orb's mesh. */
export function modelGlade(scene: Scene, orbs: readonly Orb[]): Mesh[] {
  const paint = (mesh: Mesh, colour: string, glows = false): Mesh => {
    const material = new StandardMaterial(colour, scene);
    material[glows ? 'emissiveColor' : 'diffuseColor'] = Color3.FromHexString(colour);
    material.specularColor = Color3.Black();
    material.disableLighting = glows;
    mesh.material = material;
    return mesh;
  };

  const moon = new HemisphericLight('moon', new Vector3(-6, 8, -4), scene);
  moon.groundColor = Color3.FromHexString('#1c2450');
  const slab = { diameterTop: 2 * GROUND.radius, diameterBottom: 28, height: 2, tessellation: 40 };
  paint(CreateCylinder('ground', slab, scene), GROUND.colour).position.y = -1;
  for (const { x, z, radius, height, sides, colour } of PROPS) {
    const cone = { diameterTop: 0, diameterBottom: 2 * radius, height, tessellation: sides };
    const prop = CreateCylinder('prop', cone, scene).convertToFlatShadedMesh();
    paint(prop, colour).position.set(x, height / 2, z);
  }

  return orbs.map(({ radius, colour, position }) => {
    const orb = paint(
      CreateSphere('orb', { diameter: 2 * radius, segments: 8 }, scene),
      colour,
      true,
    );
    const pool = CreateCylinder('pool', { diameter: 6 * radius, height: 0.01 }, scene);
    paint(pool, colour, true).parent = orb;
    pool.position.y = 0.02 - position.y;
    pool.visibility = 0.14;
    return orb;
  });
}
