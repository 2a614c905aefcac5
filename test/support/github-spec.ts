import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { onPath } from './needs.js';

export const DESCRIPTION = '../share/github-openapi/api.github.com.json';

export interface Exchange {
  /** Such as `GET /repos/{owner}/{repo}`, as the description spells it. */
  route: string;
  query: Record<string, string>;
  body?: any;
  status: number;
  reply: unknown;
}

let description: any;
const ajv = new Ajv({ strict: false, validateFormats: false });
const validators = new Map<unknown, ReturnType<typeof ajv.compile>>();

/** How an exchange departs from GitHub's OpenAPI description. Nothing, when that is not installed. */
export function departuresFromSpec({ route, query, body, status, reply }: Exchange): string[] {
  const path = onPath(DESCRIPTION);
  if (!path) return [];
  description ??= JSON.parse(readFileSync(path, 'utf8'));
  const [method = '', template = ''] = route.split(' ');
  const operation = description.paths[template]?.[method.toLowerCase()];
  if (!operation) return [`${route} is not in the description`];

  const problems: string[] = [];
  const check = (what: string, schema: unknown, value: unknown, side: Side) => {
    if (!schema) return void problems.push(`${route} has no ${what}`);
    const validate = validators.get(schema) ?? ajv.compile(toJsonSchema(schema, side));
    validators.set(schema, validate);
    if (!validate(value)) problems.push(`${route} ${what}: ${JSON.stringify(validate.errors)}`);
  };
  for (const [name, text] of Object.entries(query)) {
    const schema = operation.parameters?.map(resolved).find((one: any) => one.name === name)?.schema;
    check(`parameter ${name}`, schema, schema?.type === 'integer' ? Number(text) : text, 'request');
  }
  if (body) check('request body', jsonSchemaOf(operation.requestBody), body, 'request');
  // Any operation can fail, and the description lists only some of the ways.
  if (status >= 400) check('error', description.components.schemas['basic-error'], reply, 'reply');
  else if (status !== 204)
    check(`reply ${status}`, jsonSchemaOf(operation.responses[status]), reply, 'reply');
  else if (!operation.responses[204]) problems.push(`${route} has no reply 204`);
  return problems;
}

type Side = 'request' | 'reply';

function jsonSchemaOf(message: unknown) {
  return resolved(message)?.content?.['application/json']?.schema;
}

function resolved(node: any) {
  const keys: string[] | undefined = node?.$ref?.split('/').slice(1);
  return keys ? keys.reduce((parent, key) => parent[key], description) : node;
}

/**
 * A field that the description lacks is refused on both sides. Our replies hold only the fields that
 * firstfail reads, so there the required ones may be missing.
 */
function toJsonSchema(node: any, side: Side): object {
  const { type, enum: values, nullable, items, properties, required, oneOf, anyOf } = resolved(node);
  const convert = (child: unknown) => toJsonSchema(child, side);
  const schema = {
    type,
    enum: values,
    items: items && convert(items),
    anyOf: (oneOf ?? anyOf)?.map(convert),
    required: side === 'request' ? required : undefined,
    ...(properties && {
      additionalProperties: false,
      properties: Object.fromEntries(Object.entries(properties).map(([key, child]) => [key, convert(child)])),
    }),
  };
  return nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
}
