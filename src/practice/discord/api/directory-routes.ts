import { refuse } from '../rules/refusal.js';
import { channelPayload, rolePayload, userPayload } from '../world/payloads.js';
import type { Server } from '../world/server.js';
import type { World } from '../world/world.js';
import type { Routes } from './request.js';

/** Looking up people, and a server's roles and channels. */
export function directoryRoutes(world: World): Routes {
  const serverOf = (id: string): Server => {
    const server = world.servers.get(id);
    return server?.hasBot ? server : refuse('unknownServer');
  };
  return {
    'GET /users/:id': (_, id) => userPayload(world.people.get(id) ?? refuse('unknownUser')),
    'GET /guilds/:id/roles': (_, id) => serverOf(id).roles.map(rolePayload),
    'GET /guilds/:id/channels': (_, id) =>
      [...serverOf(id).channels].filter(({ parent }) => !parent).map(channelPayload),
  };
}
