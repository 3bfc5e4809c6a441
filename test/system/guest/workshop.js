// Does what the workshop's page does: it pairs, saves a file and downloads the project.
// The download runs esbuild. No game is started, because the guest is too slow for a game's limits.
const { once } = require('node:events');
const { WebSocket } = require('/opt/pipocket/node_modules/ws');

async function next(socket, isWanted) {
  for (;;) {
    const [data] = await once(socket, 'message');
    const message = JSON.parse(data);
    if (isWanted(message)) return message;
  }
}

async function open(url, firstMessage) {
  const socket = new WebSocket(url, { allowSynchronousEvents: false });
  await once(socket, 'open');
  socket.send(JSON.stringify(firstMessage));
  return socket;
}

async function main({ host, hash }) {
  const pairing = await open(`ws://${host}/pair`, { code: hash.slice(1) });
  const { token } = await next(pairing, ({ type }) => type !== 'asking');
  const request = { type: 'write', project: 'mine', path: 'game.ts', base: null, base64: '' };
  const work = await open(`ws://${host}/work?token=${token}`, { id: 1, request });
  work.send(JSON.stringify({ id: 2, request: { type: 'download', project: 'mine' } }));
  const { result, problem } = await next(work, ({ id }) => id === 2);
  console.log(result?.name ?? problem.en);
  work.close();
}

main(new URL(process.argv[2]));
