import type { Player } from '../world/player.ts';

/** Keys go by their place on the keyboard, so that they are together on every layout. */
export function listenForKeys(canvas: HTMLCanvasElement, player: Player): void {
  const held = new Set<string>();
  const steer = (): void => {
    const any = (...codes: string[]): number => +codes.some((code) => held.has(code));
    player.steer(
      any('KeyD', 'ArrowRight') - any('KeyA', 'ArrowLeft'),
      any('KeyS', 'ArrowDown') - any('KeyW', 'ArrowUp'),
    );
  };

  addEventListener('keydown', (event) => {
    const isForTheGame = event.target === canvas || event.target === document.body;
    if (!isForTheGame || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!/^(Key[WASD]|Arrow\w+|Space)$/.test(event.code)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.code === 'Space') return player.whistle();
    held.add(event.code);
    steer();
  });
  addEventListener('keyup', (event) => {
    if (held.delete(event.code)) steer();
  });
  addEventListener('blur', () => {
    held.clear();
    steer();
  });
}
