import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server on a free loopback port. */
export async function localServer(handle) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
