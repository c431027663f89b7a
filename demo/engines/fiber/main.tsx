/** @jsxImportSource react */
import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { inspect } from 'boardsight/debug';
import { createOverlay, threeProjection } from 'boardsight/overlay';
import { StrictMode, useEffect, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createGlade } from '../glade/glade.ts';
import { NIGHT } from '../glade/scenery.ts';
import { main, publish } from '../page.ts';
import { aim, modelGlade } from '../three/models.ts';

const { ai, orbs } = createGlade('y');
const models = modelGlade(orbs);

/** All that the debugger needs. */
function Boardsight(): null {
  const get = useThree((state) => state.get);
  useEffect(() => {
    const inspector = inspect(ai, { name: 'react-three-fiber glade' });
    const project = threeProjection(() => get().camera);
    const overlay = createOverlay(inspector, { canvas: get().gl.domElement, project });
    publish(overlay, inspector);
    return overlay.dispose;
  }, [get]);
  return null;
}

function Glade(): ReactNode {
  useFrame(({ camera }, delta) => {
    ai.step(Math.min(0.1, delta));
    models.update();
    aim(camera);
  });
  return <primitive object={models.group} />;
}

createRoot(main).render(
  <StrictMode>
    <Canvas flat camera={{ fov: 45 }} resize={{ offsetSize: true }}>
      <color attach="background" args={[NIGHT]} />
      <Glade />
      <Boardsight />
    </Canvas>
  </StrictMode>,
);
