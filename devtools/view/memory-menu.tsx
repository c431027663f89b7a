import type { JSX } from 'preact';
import { formatBytes } from '../model/format-amount.ts';
import type { HistoryCap } from '../model/history-cap.ts';
import { Icon } from './icon.tsx';
import { Menu, MenuItem } from './menu.tsx';

/** How much memory a game's history takes, and the choice of how much it may. */
export function MemoryMenu({ cap, used }: { cap: HistoryCap; used: number }): JSX.Element {
  const text = `${formatBytes(used)} of ${formatBytes(cap.bytes.value)}`;
  return (
    <Menu
      label={`Memory for history: ${text}`}
      testId="memory"
      face={
        <>
          {text}
          <Icon name="choose" />
        </>
      }
      items={() =>
        cap.choices.map((bytes) => (
          <MenuItem
            testId={`keep-${bytes / 2 ** 20}`}
            role="menuitemradio"
            checked={bytes === cap.bytes.value}
            onClick={() => cap.choose(bytes)}
          >
            Keep up to {formatBytes(bytes)}
            {bytes === cap.byDefault && <span class="quiet">default</span>}
            {bytes < used && <span class="warning">loses old ticks</span>}
          </MenuItem>
        ))
      }
    />
  );
}
