// A bare Socket.IO relay: no rules, no identity, no storage.
// Usage: node relay.mjs PORT EVENT_BYTES BATCH_MILLIS. With 0 for the last, each event is sent at once.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const [port, eventBytes, batchMillis] = process.argv.slice(2).map(Number);
const bare = { type: 'moved', seq: 100, name: '0', padding: '' };
const padding = 'x'.repeat(eventBytes - JSON.stringify(bare).length);
const rooms = new Map();
const batches = new Map();

const http = createServer();
// An overloaded relay reads pongs late, and would otherwise drop its own audience.
const io = new Server(http, { transports: ['websocket'], pingTimeout: 600_000 });

function publish(code, event) {
  if (batchMillis === 0) io.to(code).emit('room', event);
  else if (batches.has(code)) batches.get(code).push(event);
  else batches.set(code, [event]);
}

// One timer for all rooms, and one broadcast for each, which Socket.IO encodes and frames once for all its sockets.
function flush() {
  for (const [code, events] of batches) io.to(code).emit('batch', events);
  batches.clear();
}

if (batchMillis > 0) setInterval(flush, batchMillis);

io.on('connection', (socket) => {
  const { code } = socket.handshake.auth;
  const room = rooms.get(code) ?? { seq: 0 };
  let name;
  rooms.set(code, room);
  socket.join(code);
  socket.emit('room', { type: 'snapshot', seq: room.seq - (batches.get(code)?.length ?? 0) });

  socket.on('join', (command, reply) => {
    name = command.name;
    reply({ id: command.id, ok: true, seq: room.seq });
  });

  socket.on('move', (command, reply) => {
    room.seq += 1;
    publish(code, { type: 'moved', seq: room.seq, name, padding });
    reply({ id: command.id, ok: true, seq: room.seq });
  });
});

http.listen({ port, host: '127.0.0.1', backlog: 4096 });
