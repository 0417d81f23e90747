import { readFile } from 'node:fs/promises';
import { Ajv2020, type ErrorObject } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { z } from 'zod';
import type { ApiRequest } from '../../src/practice/discord/api/request.js';

const parameters = z
  .array(z.object({ name: z.string(), in: z.string(), required: z.boolean().optional() }))
  .default([]);
const body = z.object({ required: z.boolean().optional(), content: z.record(z.string(), z.unknown()) });
const operation = z.object({ parameters, requestBody: body.optional() }).optional();
const pathItem = z.object({
  parameters,
  get: operation,
  post: operation,
  put: operation,
  patch: operation,
  delete: operation,
});
const openApi = z.object({ openapi: z.string().startsWith('3.1'), paths: z.record(z.string(), pathItem) });

type Method = Exclude<keyof z.infer<typeof pathItem>, 'parameters'>;
/** The keys that lead to a place in the file. */
type Place = (string | number)[];

export interface Verdict {
  /** Such as `POST /channels/{channel_id}/messages`. */
  route: string;
  problems: string[];
}

/** An OpenAPI 3.1 file, against which requests can be checked. */
export class Spec {
  readonly #paths: { template: string; pattern: RegExp; item: z.infer<typeof pathItem> }[];
  readonly #json: Ajv2020;
  /** For the values in an address, which are all text. */
  readonly #text: Ajv2020;

  static async read(path: string): Promise<Spec> {
    return new Spec(JSON.parse(await readFile(path, 'utf8')));
  }

  constructor(file: object) {
    const parsed = openApi.safeParse(file);
    if (!parsed.success) throw new Error('it is not an OpenAPI 3.1 file.');
    this.#paths = Object.entries(parsed.data.paths)
      .map(([template, item]) => ({
        template,
        item,
        pattern: new RegExp(`^${template.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
      }))
      // `/users/@me` is tried before `/users/{user_id}`.
      .sort((a, b) => a.template.split('{').length - b.template.split('{').length);
    this.#json = validatorOf(file, false);
    this.#text = validatorOf(file, true);
  }

  check(request: ApiRequest): Verdict {
    const path = this.#paths.find(({ pattern }) => pattern.test(request.path));
    const route = `${request.method} ${path?.template ?? request.path.replace(/\d{5,}/g, '{id}')}`;
    if (!path) return { route, problems: ['no such path'] };
    const method = request.method.toLowerCase() as Method;
    const found = path.item[method];
    if (!found) return { route, problems: ['no such method'] };

    const place = ['paths', path.template];
    const declared = [
      ...path.item.parameters.map((it, index) => ({ ...it, place: [...place, 'parameters', index] })),
      ...found.parameters.map((it, index) => ({ ...it, place: [...place, method, 'parameters', index] })),
    ];
    const given = { path: Object.entries(path.pattern.exec(request.path)?.groups ?? {}), query: [...request.query] };
    const problems = Object.entries(given).flatMap(([part, values]) => [
      ...values.flatMap(([name, value]) => {
        const parameter = declared.find((it) => it.in === part && it.name === name);
        if (!parameter) return `${part} ${name} is unknown`;
        return validate(this.#text, parameter.place, value, `${part} ${name}`);
      }),
      ...declared
        .filter((it) => it.in === part && it.required && !values.some(([name]) => name === it.name))
        .map(({ name }) => `${part} ${name} is missing`),
    ]);
    return { route, problems: [...problems, ...this.#checkBody(request, found.requestBody, [...place, method])] };
  }

  #checkBody(request: ApiRequest, expected: z.infer<typeof body> | undefined, place: Place): string[] {
    const { contentType, uploads } = request;
    if (request.body === undefined && uploads.length === 0) return expected?.required ? ['body is missing'] : [];
    if (!expected?.content[contentType]) return [`takes no body of type ${contentType}`];
    const json: unknown = JSON.parse(JSON.stringify(request.body ?? {}, asTheFileHasIt));
    const files = Object.fromEntries(uploads.map(({ field, name }) => [field, name]));
    const value = uploads.length > 0 ? { ...(json as object), ...files } : json;
    return [
      ...validate(this.#json, [...place, 'requestBody', 'content', contentType], value, 'body'),
      // The file allows any further property, so it would pass a file that Discord does not look for.
      ...uploads.flatMap(({ field }) =>
        /^files\[\d\]$/.test(field) ? [] : `file part ${field} is not files[0] to files[9]`,
      ),
    ];
  }
}

/** In two places Discord's documentation asks for one type, and its OpenAPI file for another. */
function asTheFileHasIt(key: string, value: unknown): unknown {
  if (key === 'default_member_permissions' && typeof value === 'string' && /^\d+$/.test(value)) return Number(value);
  if (key !== 'attachments' || !Array.isArray(value)) return value;
  return value.map((it) => (typeof it?.id === 'number' ? { ...it, id: String(it.id) } : it));
}

function validatorOf(file: object, coerceTypes: boolean): Ajv2020 {
  // Not strict, because the file is more than a schema, and has keywords and formats of Discord's own.
  const ajv = new Ajv2020({ strict: false, logger: false, inlineRefs: false, coerceTypes });
  formats.default(ajv);
  return ajv.addSchema(file, 'spec');
}

function validate(ajv: Ajv2020, place: Place, value: unknown, name: string): string[] {
  const pointer = place.map((key) => encodeURIComponent(String(key).replaceAll('~', '~0').replaceAll('/', '~1')));
  if (ajv.validate(`spec#/${pointer.join('/')}/schema`, value)) return [];
  // A union fails once for each of its branches. The one that got furthest is likely the one that was meant.
  const depth = ({ instancePath }: ErrorObject): number => instancePath.replace(/\/type$/, '').split('/').length;
  const [deepest] = (ajv.errors ?? []).toSorted((a, b) => depth(b) - depth(a));
  return [`${name}${deepest?.instancePath} ${deepest?.message}`];
}
