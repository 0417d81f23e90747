import { refuse } from '../rules/refusal.js';
import type { ServerInfo } from '../state/model.js';
import { channelPayload, rolePayload, userPayload } from '../state/payloads.js';
import type { State } from '../state/state.js';
import type { Routes } from './request.js';

/** Looking up people, and a server's roles and channels. */
export function directoryRoutes(state: State): Routes {
  const serverOf = (id: string): ServerInfo => {
    const server = state.servers.get(id);
    return server?.hasBot ? server : refuse('unknownServer');
  };
  return {
    'GET /users/:id': (_, id) => userPayload(state.people.get(id) ?? refuse('unknownUser')),
    'GET /guilds/:id/roles': (_, id) => serverOf(id).roles.map(rolePayload),
    'GET /guilds/:id/channels': (_, id) =>
      [...serverOf(id).channels].filter(({ parent }) => !parent).map(channelPayload),
  };
}
