import { renderPanel } from '../view/app.tsx';
import { devToolsSources } from './devtools-sources.ts';
import { findGames } from './find-games.ts';
import { followTheme, currentTheme } from './theme.ts';

const panel = renderPanel(document.getElementById('panel')!, {
  host: 'extension',
  sources: devToolsSources,
  theme: currentTheme(),
});
followTheme((theme) => panel.setTheme(theme));
findGames((channel, origin) => panel.offer(channel, origin));
