import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { shipped } from '../../files/shipped.js';
import { codeOf, messageOf, UserError } from '../../support/errors.js';
import { serveAttachment } from '../discord/api/attachments.js';
import { REQUEST_BYTES } from '../discord/rules/message-body.js';
import { isForeign, listenOnLoopback, readBody, stopListening } from '../loopback.js';
import { action, type Result } from '../protocol.js';
import { perform } from './actions.js';
import type { Table } from './table.js';
import { broadcaster } from './updates.js';

/** Files travel as base64, which is a third longer. */
const ACTION_BYTES = REQUEST_BYTES * 1.4;

const assets = new Map([
  ['/', { file: 'index.html', type: 'text/html; charset=utf-8' }],
  ['/main.js', { file: 'main.js', type: 'text/javascript; charset=utf-8' }],
  ['/main.css', { file: 'main.css', type: 'text/css; charset=utf-8' }],
  ['/icon.svg', { file: 'icon.svg', type: 'image/svg+xml' }],
]);

const guards = new Map([
  ['content-security-policy', "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

async function act(table: Table, request: IncomingMessage): Promise<{ status: number; result: Result }> {
  try {
    const body = await readBody(request, ACTION_BYTES);
    if (!body) throw new UserError(`One message carries ${REQUEST_BYTES / 1024 / 1024} MB at most. Attach less.`);
    return { status: 200, result: await perform(table, action.parse(JSON.parse(body.toString()))) };
  } catch (error) {
    return { status: error instanceof UserError ? 200 : 400, result: { problem: messageOf(error) } };
  }
}

export async function servePage(table: Table, port: number): Promise<{ url: string; close(): Promise<void> }> {
  const watch = broadcaster(table);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').split('?');
    const asset = assets.get(path);
    response.setHeaders(guards);
    if (isForeign(request)) response.writeHead(403).end('The practice room answers only at 127.0.0.1 or localhost.');
    else if (path === '/events') watch(response);
    else if (path.startsWith('/attachments/')) serveAttachment(table.discord.state.files, path, response);
    else if (path === '/act' && request.method === 'POST') {
      const { status, result } = await act(table, request);
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(result));
    } else if (asset) {
      const content = await readFile(shipped(`dist/practice/page/${asset.file}`));
      response.writeHead(200, { 'content-type': asset.type }).end(content);
    } else response.writeHead(404).end('There is no such page.');
  }

  const http = createServer((request, response) => {
    serve(request, response).catch((error) => response.writeHead(500).end(messageOf(error)));
  });
  const url = await listenOnLoopback(http, port).catch((error) => {
    if (codeOf(error) !== 'EADDRINUSE' && codeOf(error) !== 'EACCES') throw error;
    return listenOnLoopback(http, 0);
  });
  return { url, close: () => stopListening(http) };
}
