import type { Detail } from './world-view.ts';

interface Schema {
  readonly definition?: string;
  readonly name: string;
  readonly subject: 'entity' | 'number';
  readonly fields: readonly { readonly name: string; readonly choices?: readonly string[] }[];
}

/** A detail's numbers under their fields' names. */
export function describeDetail(schema: Schema, subject: number, values: ArrayLike<number>): Detail {
  const fields = schema.fields.map(({ name, choices }, index): [string, number | string] => {
    return [name, choices?.[values[index]] ?? values[index]];
  });
  return {
    schema: schema.name,
    definition: schema.definition,
    subject,
    subjectIsEntity: schema.subject === 'entity',
    fields: Object.fromEntries(fields),
  };
}
