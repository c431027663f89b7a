import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TYPE_LOOK } from '../../overlay/type-look.ts';
import type { PanelModel } from '../model/panel-model.ts';
import { Banners } from './banners.tsx';
import { DropZone } from './drop-zone.tsx';
import { Guard } from './guard.tsx';
import { HoldBanners } from './hold-banners.tsx';
import { playheadShortcuts, runShortcut } from './key-shortcuts.ts';
import { NoGame } from './no-game.tsx';
import { StatusBar } from './status-bar.tsx';
import { Toolbar } from './toolbar.tsx';
import { Workspace } from './workspace.tsx';

export type Theme = 'light' | 'dark';

/** Where the panel runs: in the browser's DevTools, in the game's own page, or from the CLI. */
export type Host = 'extension' | 'page' | 'cli';

const TYPE_COLOURS = Object.fromEntries(
  Object.entries(TYPE_LOOK).map(([type, { light, dark }]) => [
    `--${type}`,
    `light-dark(${light}, ${dark})`,
  ]),
);

interface Props {
  readonly model: PanelModel;
  readonly theme: ReadonlySignal<Theme | undefined>;
  readonly host: Host;
}

/** The whole panel. */
export function Frame({ model, theme, host }: Props): JSX.Element {
  const session = model.session.value;
  const onKeyDown = (event: KeyboardEvent): void => {
    const panel = event.currentTarget as HTMLElement;
    const isTyping = (event.target as Element).matches('input:not([type=checkbox]), select');
    const isFind =
      event.key === 'f' ? event.ctrlKey || event.metaKey : event.key === '/' && !isTyping;
    if (session === undefined) return;
    if (isFind) panel.querySelector<HTMLInputElement>('.toolbar input')!.select();
    else if (event.key === 'F8') session.togglePause();
    else if (event.key === 'F10') session.step();
    else return runShortcut(event, playheadShortcuts(session));
    event.preventDefault();
    // DevTools would take the same keys for its JavaScript debugger.
    event.stopPropagation();
  };

  return (
    <section
      class="panel"
      aria-label="Boardsight"
      data-testid="panel"
      data-theme={theme.value}
      style={TYPE_COLOURS}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {session === undefined ? (
        <NoGame host={host} games={model.games} />
      ) : (
        <>
          <Toolbar games={model.games} session={session} />
          <Banners games={model.games} session={session} />
          <Guard subject={session}>
            <Workspace session={session} />
            {/* Below, so that holding an agent does not move its row from under the pointer. */}
            {session.game.isChangeable && <HoldBanners session={session} />}
            <StatusBar session={session} cap={model.cap} />
          </Guard>
        </>
      )}
      <DropZone games={model.games} />
    </section>
  );
}
