import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, messageOf, UserError } from '../../support/errors.js';

export interface Page {
  status: number;
  type: string;
  body: string;
}

export type Pages = Map<string, () => Promise<Page>>;

export interface Listening {
  url: string;
  close(): Promise<void>;
}

export const textPage = (status: number, text: string): Page => ({ status, type: 'text/plain', body: `${text}\n` });

export async function serve(
  pages: Pages,
  { host, port }: { host: string; port: number },
  onError: (error: unknown) => void,
): Promise<Listening> {
  const server = createServer(async (request, response) => {
    const { status, type, body } = await pageFor(pages, request).catch((error: unknown) => {
      onError(error);
      return textPage(500, 'Something went wrong. The log has the cause.');
    });
    response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store', allow: 'GET, HEAD' }).end(body);
  });
  await once(server.listen({ host, port }), 'listening').catch((error: unknown) => {
    throw new UserError(cannotListen(host, port, error));
  });
  server.on('error', onError);
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

async function pageFor(pages: Pages, { url = '', method }: IncomingMessage): Promise<Page> {
  const page = pages.get(url.replace(/\/?(\?.*)?$/, ''));
  if (!page) return textPage(404, `Parlor serves ${[...pages.keys()].join(', ')}.`);
  return method === 'GET' || method === 'HEAD' ? page() : textPage(405, 'Use GET.');
}

function cannotListen(host: string, port: number, error: unknown): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} on ${host} is in use. Stop the program that has it, or change HTTP_PORT (0 picks a free port).`;
    case 'EACCES':
      return `No permission to listen on port ${port}. Set HTTP_PORT to 1024 or more.`;
    default:
      return `Cannot listen on ${host}: ${messageOf(error)}. Set HTTP_HOST to an address of this machine, such as 127.0.0.1.`;
  }
}
