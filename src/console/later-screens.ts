// Many consoles never open these screens. So the code for each is loaded when it is first used.
import type { LinkOptions } from '../link/address';
import type { Destination } from '../link/remote-game-screen';
import type { LaterScreens, Network, Scene, Services } from '../shell/screens/scene';
import type { Hotspot } from '../system/hotspot';
import type { HandheldOptions, HandheldWorkshop } from '../workshop/on-handheld';

export function networkOn(
  link: LinkOptions,
): Network & { remoteGameScreen(shell: Services, destination: Destination): Scene } {
  return {
    remoteGameScreen(shell, destination) {
      const module =
        require('../link/remote-game-screen') as typeof import('../link/remote-game-screen');
      return new module.RemoteGameScreen(shell, destination, link);
    },
    openRoom() {
      const { RoomServer } = require('../link/room-server') as typeof import('../link/room-server');
      return new RoomServer(link);
    },
    joinScreen(shell) {
      const { JoinScreen } = require('../link/join-screen') as typeof import('../link/join-screen');
      return new JoinScreen(shell, link);
    },
  };
}

export function laterScreens(
  patient: () => Parameters<typeof import('./doctor').doctorScreen>[1],
  hotspot?: Hotspot,
): LaterScreens {
  return {
    about(shell, leave) {
      const module = require('../shell/screens/about') as typeof import('../shell/screens/about');
      return new module.AboutScreen(shell, leave);
    },
    hotspot(shell, leave) {
      const module =
        require('../shell/screens/hotspot') as typeof import('../shell/screens/hotspot');
      return new module.HotspotScreen(shell, hotspot, leave);
    },
    doctor(shell, leave) {
      const { doctorScreen } = require('./doctor') as typeof import('./doctor');
      return doctorScreen(shell, patient(), leave);
    },
  };
}

export function openWorkshop(options: HandheldOptions): HandheldWorkshop {
  const module = require('../workshop/on-handheld') as typeof import('../workshop/on-handheld');
  return new module.HandheldWorkshop(options);
}
