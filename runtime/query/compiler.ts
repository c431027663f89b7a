import type { AnyNode, CallExpression, Identifier, Literal } from 'acorn';
import { closest } from 'fastest-levenshtein';
import { suggest } from '../values/nearest-name.ts';
import { ConditionError } from './condition-error.ts';
import { FUNCTIONS } from './functions.ts';
import { CONSTANTS, MISCASED_VALUE, spell } from './names.ts';
import { ANY_SORT, SORT_OF, type Operand, type Sort } from './operand.ts';
import { BINARY, UNARY, type Outcome } from './operators.ts';
import { misspelling } from './parse.ts';
import { Reference } from './reference.ts';
import { isCalled, meaningsOf, type Meaning, type Vocabulary } from './vocabulary.ts';

/** Turns a syntax tree into closures, checking it on the way. What it does not list is refused. */
export class Compiler {
  readonly references: Reference[] = [];
  readonly keys = new Set<string>();
  readonly called = new Set<string>();
  readonly #text: string;
  readonly #meanings: readonly Meaning[] | undefined;

  constructor(text: string, vocabulary: Vocabulary | undefined) {
    this.#text = text;
    this.#meanings = vocabulary && meaningsOf(vocabulary);
  }

  compile(node: AnyNode): Operand {
    const { start, end } = node;
    return { ...this.#outcomeOf(node), start, end, source: this.#text.slice(start, end) };
  }

  #outcomeOf(node: AnyNode): Outcome {
    switch (node.type) {
      case 'ParenthesizedExpression':
      case 'ChainExpression':
        return this.compile(node.expression);
      case 'Literal':
        return this.#literal(node);
      case 'Identifier':
        return this.#identifier(node);
      case 'ThisExpression':
      case 'MemberExpression':
        return this.#name(node);
      case 'CallExpression':
        return this.#call(node);
      case 'UnaryExpression': {
        const operator = UNARY.get(node.operator) ?? this.#refuse(node);
        return operator(this.compile(node.argument), node.operator);
      }
      case 'BinaryExpression':
      case 'LogicalExpression': {
        const operator = BINARY.get(node.operator) ?? this.#refuse(node);
        return operator(this.compile(node.left), this.compile(node.right), node.operator);
      }
      case 'SequenceExpression':
        throw new ConditionError(
          'A comma cannot stand here. Decimals take a point, as in 0.5, and tests are joined with &&.',
          node,
        );
      default:
        return this.#refuse(node);
    }
  }

  #literal(node: Literal): Outcome {
    // JavaScript would take 010 for 8.
    const value = /^0\d+$/.test(node.raw!) ? Number(node.raw) : node.value;
    const constant = (sort: Sort): Outcome => {
      return { sorts: [sort], read: () => value as null, isLiteral: true };
    };
    if (typeof value === 'number') return constant('number');
    if (typeof value === 'string') return constant('text');
    if (typeof value === 'boolean') return constant('bool');
    return node.raw === 'null' ? constant('null') : this.#refuse(node);
  }

  #identifier(node: Identifier): Outcome {
    const { name } = node;
    const constant = CONSTANTS.get(name);
    if (constant !== undefined) return { sorts: ['number'], read: () => constant };
    if (name === 'undefined') {
      throw new ConditionError('To ask whether a key is unset, use !isSet(key).', node);
    }
    if (!MISCASED_VALUE.test(name)) return this.#name(node);
    throw new ConditionError(`Write ${name.toLowerCase()} in place of "${name}".`, node);
  }

  #name(node: AnyNode): Outcome & Pick<Operand, 'reference'> {
    const path = pathOf(node);
    const reference = new Reference(path.length === 0 ? 'agent' : path.join('.'));
    this.references.push(reference);
    return {
      reference,
      sorts: this.#sortsOf(reference.name, node),
      read: (view, agent) => reference.read(view, agent),
    };
  }

  #sortsOf(name: string, node: AnyNode): readonly Sort[] {
    const all = this.#meanings;
    if (all === undefined) {
      this.keys.add(name).add(name.replace(/\.(x|y|z|name|id)$/, ''));
      return ANY_SORT;
    }
    const meanings = all.filter((meaning) => isCalled(meaning, name));
    if (meanings.length === 0) throw new ConditionError(unknownName(name, all), node);
    for (const { word } of meanings) if (word !== undefined) this.keys.add(word.name);
    return [...new Set(meanings.map(({ type }) => SORT_OF[type]))];
  }

  #call(node: CallExpression): Outcome {
    const name = pathOf(node.callee)
      .join('.')
      .replace(/^(Math|Number)\./, '');
    const callable = FUNCTIONS.get(name);
    if (callable === undefined) {
      const message = `There is no function "${name}".${suggest(name, [...FUNCTIONS.keys()])}`;
      throw misspelling(name) ? this.#refuse(node) : new ConditionError(message, node.callee);
    }
    const { length } = node.arguments;
    if (length < callable.fewest || length > callable.most) {
      const fault = length < callable.fewest ? 'few' : 'many';
      throw new ConditionError(`Too ${fault} arguments. Write ${callable.usage}.`, node);
    }
    this.called.add(name);
    const operands = node.arguments.map((argument) => this.compile(argument));
    return callable.compile(operands, name);
  }

  #refuse(node: AnyNode): never {
    const what = 'operator' in node ? `the operator ${node.operator}` : 'this syntax';
    throw (
      misspelling(this.#text.slice(0, node.end), node.start) ??
      new ConditionError(`A condition cannot use ${what}.`, node)
    );
  }
}

/** The parts of a name. `this` has none: it only gives brackets something to follow. */
function pathOf(node: AnyNode): string[] {
  if (node.type === 'ThisExpression') return [];
  if (node.type === 'Identifier') return [node.name];
  if (node.type !== 'MemberExpression') {
    throw new ConditionError('Only a name can come before ".", "[" or "(".', node);
  }
  const { object, property, computed } = node;
  if (!computed && property.type === 'Identifier') return [...pathOf(object), property.name];
  if (property.type === 'Literal' && property.regex === undefined) {
    return [...pathOf(object), String(property.value)];
  }
  throw new ConditionError('Brackets hold a name in quotes, as in this["last seen"].', property);
}

function unknownName(name: string, meanings: readonly Meaning[]): string {
  const start = `There is no key or variable "${name}".`;
  const words = meanings.filter(({ word }) => word !== undefined);
  const callable = FUNCTIONS.get(name);
  if (callable !== undefined) return `${start} For the function, write ${callable.usage}.`;

  // A forgotten scope or board is a nearer miss than any misspelling.
  const nearestName = closest(
    name,
    meanings.map((meaning) => meaning.name),
  );
  const nearest =
    words.find(({ word }) => word!.name.endsWith(`.${name}`)) ??
    meanings.find((meaning) => meaning.name === nearestName)!;
  const spelled = spell(nearest.name, nearest.word?.role === 'shared');
  const shown = spelled === nearest.name ? `"${spelled}"` : spelled;
  const hint = name.includes('.') ? '' : ` If it is text, put it in quotes.`;
  return `${start} Did you mean ${shown}?${hint}`;
}
