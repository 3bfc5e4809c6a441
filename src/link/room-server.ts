import type { Socket } from 'node:net';
import { encode } from 'uqr';
import type { WebSocket } from 'ws';
import { messageOf } from '../../drivers/fault';
import type { Phrase } from '../graphics/phrase';
import type { Guest, Host, Invitation, JoinRequest } from '../shell/screens/room';
import { Site } from '../web/site';
import { isLocalName, isLoopback, type LinkOptions, ownAddress } from './address';
import { Discovery } from './discovery';
import { Gate } from './connection-limits';
import { CONSOLE_NAME } from './names';
import { Peer } from './guest-connection';
import { DEFAULT_PORT, LIMITS } from './protocol';
import { Room } from './admission';
import { LINK_WORDS } from './words';

const PORTS_TRIED = 10;
const CHECK_MS = 100;
const NETWORK_CHECK_MS = 1000;
/** Time for the last word to reach the guest before its socket is cut. */
const FAREWELL_MS = 200;

/** Opens the second seat to the network, for as long as the player stays in the game. */
export class LinkHost implements Host {
  invitation?: Invitation;
  status: Phrase = LINK_WORDS.opening;
  private readonly room: Room;
  private readonly site: Site;
  private readonly gate: Gate;
  private readonly peers = new Map<Socket, Peer>();
  private discovery?: Discovery;
  private address?: string;
  private port?: number;
  private isClosed = false;

  constructor(private readonly options: LinkOptions) {
    this.room = new Room(options.screen, options.clock, options.log);
    this.site = new Site({
      page: 'link',
      answersTo: isLocalName,
      maxMessageBytes: LIMITS.guestMessageBytes,
      onSocket: (socket, wire) => this.accept(socket, wire),
    });
    this.gate = new Gate(this.site.server, options.clock, (wire) => this.peers.has(wire));
    void this.watchNetwork();
    void this.watchPeers();
  }

  get guest(): Guest | undefined {
    return this.room.guest;
  }

  get request(): JoinRequest | undefined {
    return this.room.request;
  }

  freeSeat(): void {
    this.room.freeSeat();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.discovery?.close();
    this.site.server.close();
    for (const peer of this.peers.values()) peer.refuse('closed');
    void this.options.clock.sleep(FAREWELL_MS).then(() => this.site.close());
    if (this.port !== undefined) this.options.log(`Link: port ${this.port} is closed.`);
  }

  private accept(socket: WebSocket, wire: Socket): void {
    if (this.isClosed || this.peers.size >= LIMITS.sockets) return socket.terminate();
    const peer = new Peer(socket, wire, this.options.clock);
    peer.onFlood = () => this.gate.shun(wire);
    peer.onHello = () => this.room.greet(peer);
    this.peers.set(wire, peer);
    socket.on('close', () => this.peers.delete(wire));
  }

  private async watchPeers(): Promise<void> {
    while (!this.isClosed) {
      for (const peer of this.peers.values()) peer.check();
      this.room.check();
      await this.options.clock.sleep(CHECK_MS);
    }
  }

  /** The network may come up late, or change the console's address. */
  private async watchNetwork(): Promise<void> {
    const { bind, port = DEFAULT_PORT, clock, log } = this.options;
    try {
      while (!this.isClosed) {
        const address = this.guest ? this.address : ownAddress(bind);
        if (address === undefined) this.status = LINK_WORDS.noNetwork;
        else this.port ??= await this.site.listen(bind, port, PORTS_TRIED);
        if (address !== this.address && !this.isClosed) this.invite(address);
        await clock.sleep(NETWORK_CHECK_MS);
      }
    } catch (error) {
      this.status = LINK_WORDS.noPort;
      log(
        `Link: cannot listen on ${bind} (${messageOf(error)}).\nIt needs an address of this machine, and a free port from ${port} to ${port + PORTS_TRIED - 1}.`,
      );
    }
  }

  private invite(ownIp?: string): void {
    this.address = ownIp;
    this.discovery?.close();
    this.invitation = this.discovery = undefined;
    if (ownIp === undefined) return;
    const { code } = this.room;
    const address = `${ownIp}:${this.port}`;
    const url = `http://${address}/#${code}`;
    this.invitation = { name: CONSOLE_NAME, address, code, qr: encode(url, { border: 3 }).data };
    this.options.log(`Link: ${CONSOLE_NAME} is waiting for a player at ${url}`);
    if (isLoopback(ownIp)) return;
    this.discovery = new Discovery(ownIp, this.options.log);
    this.discovery.advertise(CONSOLE_NAME, this.port!);
  }
}
