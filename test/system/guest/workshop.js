// Does what the workshop's page does: it pairs, makes a project, and puts it in the launcher.
const { once } = require('node:events');
const { WebSocket } = require('/opt/pipocket/node_modules/ws');

async function next(socket, isWanted) {
  for (;;) {
    const message = JSON.parse(await once(socket, 'message'));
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
  const request = { type: 'create', name: 'mine', from: 'summit' };
  const work = await open(`ws://${host}/work?token=${token}`, { id: 1, request });
  work.send(JSON.stringify({ id: 2, request: { type: 'install', project: 'mine' } }));
  console.log(JSON.stringify(await next(work, ({ id }) => id === 2)));
  work.close();
}

main(new URL(process.argv[2]));
