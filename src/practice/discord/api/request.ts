import type { IncomingMessage } from 'node:http';
import { Busboy } from '@fastify/busboy';
import { readBody } from '../../loopback.js';
import { FILE_BYTES, messageBody, REQUEST_BYTES } from '../rules/message-body.js';
import { parseBody, refuse } from '../rules/refusal.js';
import type { Upload } from '../state/files.js';
import type { Draft } from '../state/model.js';

/** A file in a multipart body. */
export interface FilePart extends Upload {
  field: string;
}

export interface ApiRequest {
  method: string;
  /** Without the prefix, such as `/channels/123/messages`. */
  path: string;
  query: URLSearchParams;
  /** Without its parameters, such as `multipart/form-data`. */
  contentType: string;
  body: unknown;
  uploads: FilePart[];
  /** Whether it counts against the global rate limit. Interaction and webhook routes do not. */
  counted: boolean;
  /** Set once it is answered. */
  status?: number;
}

/** Answers with a JSON body, or with undefined for 204. It is given the path's `:parts` in order. */
export type Handler = (request: ApiRequest, ...parts: string[]) => object | undefined;

/** Handlers by method and path, such as `GET /channels/:id`. */
export type Routes = Record<string, Handler>;

export async function readContent(incoming: IncomingMessage): Promise<Pick<ApiRequest, 'body' | 'uploads'>> {
  const bytes = (await readBody(incoming, REQUEST_BYTES)) ?? refuse('tooLarge');
  const type = incoming.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: parseJson(bytes.toString()), uploads: [] };

  const { json, uploads } = await readParts(type, bytes).catch(() => refuse('invalidBody', 'broken multipart body'));
  if (uploads.some(({ data }) => data.length > FILE_BYTES)) refuse('tooLarge');
  return { body: parseJson(json), uploads };
}

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return refuse('invalidJson');
  }
}

function readParts(type: string, bytes: Buffer): Promise<{ json: string; uploads: FilePart[] }> {
  return new Promise((resolve, reject) => {
    const parts = { json: '', uploads: [] as FilePart[] };
    new Busboy({ headers: { 'content-type': type } })
      .on('field', (name, value) => {
        if (name === 'payload_json') parts.json = value;
      })
      .on('file', (field, stream, name) => {
        const chunks: Buffer[] = [];
        stream.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
        stream.on('end', () => parts.uploads.push({ field, name, data: Buffer.concat(chunks) }));
      })
      .on('finish', () => resolve(parts))
      .on('error', reject)
      .end(bytes);
  });
}

/** The message in a request, with its files named and described as its `attachments` say. */
export function draftOf({ body, uploads }: { body: unknown; uploads: Upload[] }): Draft {
  const message = parseBody(messageBody, body ?? {});
  const described = uploads.map(({ name, data }, index) => {
    const listed = message.attachments?.find(({ id }) => id === String(index));
    return { name: listed?.filename ?? name, data, description: listed?.description ?? undefined };
  });
  return { ...message, uploads: described };
}
