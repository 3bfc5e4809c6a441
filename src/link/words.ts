import type { Phrase } from '../graphics/phrase';
import type { Refusal } from './protocol';

/** The state of a guest's connection, when the guest is not playing. */
export type ClientStatus = Refusal | 'connecting' | 'asking' | 'lost' | 'garbled';

export const STATUS_WORDS: Record<ClientStatus, Phrase> = {
  connecting: { en: 'Connecting…', fr: 'Connexion…' },
  asking: { en: 'Waiting for the host to accept', fr: "En attente de l'accord de l'hôte" },
  lost: { en: 'No answer. Trying again…', fr: 'Pas de réponse. Nouvel essai…' },
  garbled: { en: 'That is not a pipocket host', fr: "Ce n'est pas un hôte pipocket" },
  version: {
    en: 'The host has another version. Upgrade both.',
    fr: "L'hôte a une autre version. Mettez les deux à jour.",
  },
  code: {
    en: "Wrong code. The code is on the console's screen.",
    fr: "Mauvais code. Le code est sur l'écran de la console.",
  },
  taken: { en: 'The seat is taken', fr: 'La place est prise' },
  declined: { en: 'The host did not accept', fr: "L'hôte n'a pas accepté" },
  closed: { en: 'The host has left the game', fr: "L'hôte a quitté le jeu" },
};

export const LINK_WORDS = {
  opening: { en: 'Opening…', fr: 'Ouverture…' },
  noNetwork: {
    en: 'No network.\nJoin a Wi-Fi network, or turn on the hotspot in Settings.',
    fr: "Pas de réseau.\nRejoignez un Wi-Fi, ou allumez le point d'accès dans les Réglages.",
  },
  noPort: {
    en: 'Cannot open a port. The log says why.',
    fr: "Impossible d'ouvrir un port. Voir le journal.",
  },
  searching: {
    en: 'Searching…\nOn the other console, start a game over the network.',
    fr: "Recherche…\nSur l'autre console, lancez un jeu en réseau.",
  },
  loopbackOnly: {
    en: 'To search, start the simulator with --host, or use --join.',
    fr: 'Pour chercher, lancez le simulateur avec --host, ou utilisez --join.',
  },
  leaveQuestion: { en: 'Leave this game?', fr: 'Quitter la partie ?' },
  roomCode: { en: 'Room code', fr: 'Code de la partie' },
  join: { en: 'Join', fr: 'Rejoindre' },
  click: { en: 'Stick click', fr: 'Clic du joystick' },
} as const satisfies Record<string, Phrase>;
