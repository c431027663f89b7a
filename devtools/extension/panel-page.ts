import { renderPanel } from '../view/app.tsx';
import { findGames } from './find-games.ts';
import { followTheme, currentTheme } from './theme.ts';

const panel = renderPanel(document.getElementById('panel')!, {
  host: 'extension',
  theme: currentTheme(),
});
followTheme((theme) => panel.setTheme(theme));
findGames((channel, origin) => panel.offer(channel, origin));
