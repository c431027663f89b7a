export { mountPanel, type MountedPanel, type PanelOptions } from './view/mount-panel.ts';
