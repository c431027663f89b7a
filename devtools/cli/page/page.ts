import type { Meet } from '../../../runtime/protocol/socket-line.ts';
import { keepDialling } from '../../../runtime/protocol/socket-redial.ts';
import { renderPanel } from '../../view/app.tsx';
import { FILE_NAME_HEADER, RECORDING_PATH } from '../recording-route.ts';

const panel = renderPanel(document.getElementById('panel')!, { host: 'cli' });

const meet: Meet = (channel, origin) => {
  panel.offer(channel, origin);
  return () => {};
};
keepDialling(new URL('panel', location.href.replace(/^http/, 'ws')), meet, (isConnected) => {
  document.getElementById('offline')!.hidden = isConnected;
});

const response = await fetch(RECORDING_PATH);
const name = response.headers.get(FILE_NAME_HEADER);
if (name !== null) await panel.open(new File([await response.blob()], decodeURIComponent(name)));
