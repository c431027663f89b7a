import browser from 'webextension-polyfill';

void browser.devtools.panels.create(
  'Boardsight',
  '/devtools/extension/icons/32.png',
  '/devtools/extension/panel.html',
);
