import type { ServerResponse } from 'node:http';
import type { Files } from '../state/files.js';

/** Serves `/attachments/ID/NAME`. Whatever a file holds, a browser will not run it. */
export function serveAttachment(files: Files, path: string, response: ServerResponse): void {
  const file = files.get(path.split('/')[2] ?? '');
  if (!file) return void response.writeHead(404).end();
  response.writeHead(200, {
    'content-type': file.attachment.content_type,
    'content-length': file.data.length,
    'content-security-policy': 'sandbox',
    'x-content-type-options': 'nosniff',
  });
  response.end(file.data);
}
