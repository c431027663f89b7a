import { ConditionError } from './condition-error.ts';
import {
  EntityBox,
  expectSort,
  expectTest,
  isPoint,
  nounOf,
  type ConditionView,
  type Operand,
  type Result,
  type Sort,
} from './operand.ts';

/** What an operator or a function makes of its operands. */
export type Outcome = Pick<Operand, 'sorts' | 'read' | 'isLiteral'>;

type Binary = (left: Operand, right: Operand, operator: string) => Outcome;

export const BINARY: ReadonlyMap<string, Binary> = new Map([
  ['==', equality(true)],
  ['===', equality(true)],
  ['!=', equality(false)],
  ['!==', equality(false)],
  ['<', order((one, other) => one < other)],
  ['<=', order((one, other) => one <= other)],
  ['>', order((one, other) => one > other)],
  ['>=', order((one, other) => one >= other)],
  ['+', arithmetic((one, other) => one + other)],
  ['-', arithmetic((one, other) => one - other)],
  ['*', arithmetic((one, other) => one * other)],
  ['/', arithmetic((one, other) => one / other)],
  ['%', arithmetic((one, other) => one % other)],
  ['**', arithmetic((one, other) => one ** other)],
  ['&&', both],
  ['||', either],
  ['??', fallback],
]);

type Unary = (operand: Operand, operator: string) => Outcome;

export const UNARY: ReadonlyMap<string, Unary> = new Map<string, Unary>([
  ['!', ({ read }) => ({ sorts: ['bool'], read: (view, agent) => !read(view, agent) })],
  ['-', mapNumber((value) => -value)],
  ['+', mapNumber((value) => value)],
]);

/** Arithmetic on something unset is unset. */
export function arithmetic(combine: (one: number, other: number) => number): Binary {
  return (left, right, operator) => {
    expectSort(left, ['number'], operator);
    expectSort(right, ['number'], operator);
    return {
      sorts: ['number'],
      read(view, agent) {
        const one = left.read(view, agent);
        if (typeof one !== 'number') return undefined;
        const other = right.read(view, agent);
        return typeof other === 'number' ? combine(one, other) : undefined;
      },
    };
  };
}

export function mapNumber(map: (value: number) => number) {
  return (operand: Operand, operator: string): Outcome => {
    expectSort(operand, ['number'], operator);
    return {
      sorts: ['number'],
      read(view, agent) {
        const value = operand.read(view, agent);
        return typeof value === 'number' ? map(value) : undefined;
      },
    };
  };
}

function both(left: Operand, right: Operand, operator: string): Outcome {
  const [one, other] = testsOf([left, right], operator);
  return { sorts: ['bool'], read: (view, agent) => !!one(view, agent) && !!other(view, agent) };
}

function either(left: Operand, right: Operand, operator: string): Outcome {
  const [one, other] = testsOf([left, right], operator);
  return { sorts: ['bool'], read: (view, agent) => !!one(view, agent) || !!other(view, agent) };
}

function testsOf(operands: readonly Operand[], operator: string): Operand['read'][] {
  const advice = `Each side of ${operator} needs a comparison of its own.`;
  for (const operand of operands) expectTest(operand, advice);
  return operands.map(({ read }) => read);
}

function fallback(left: Operand, right: Operand): Outcome {
  return {
    sorts: [...new Set([...left.sorts, ...right.sorts])],
    read: (view, agent) => left.read(view, agent) ?? right.read(view, agent),
  };
}

function order(holds: (one: number, other: number) => boolean): Binary {
  return (left, right, operator) => {
    if (left.reference === undefined && left.sorts.join() === 'bool') {
      const message = 'Comparisons cannot be chained. Join two with &&, as in 0 < a && a < 1.';
      throw new ConditionError(message, { start: left.start, end: right.end });
    }
    expectSort(left, ['number'], operator);
    expectSort(right, ['number'], operator);
    return {
      sorts: ['bool'],
      read(view, agent) {
        const one = left.read(view, agent);
        if (typeof one !== 'number') return false;
        const other = right.read(view, agent);
        if (typeof other !== 'number') return false;
        return hasAxis(left, right)
          ? holds(Math.fround(one), Math.fround(other))
          : holds(one, other);
      },
    };
  };
}

/** A vector's axis is compared at its own precision, so that `home.x == 0.1` can be true. */
function hasAxis(left: Operand, right: Operand): boolean {
  return left.reference?.gaveAxis === true || right.reference?.gaveAxis === true;
}

function equality(wanted: boolean): Binary {
  return (left, right) => {
    checkComparable(left, right);
    return {
      sorts: ['bool'],
      read(view, agent) {
        const one = left.read(view, agent);
        const other = right.read(view, agent);
        if (typeof one === 'number' && typeof other === 'number' && hasAxis(left, right)) {
          return (Math.fround(one) === Math.fround(other)) === wanted;
        }
        return equals(view, one, other) === wanted;
      },
    };
  };
}

/** Undefined if either is unset or their types differ, which makes both `==` and `!=` false. */
function equals(view: ConditionView, one: Result, other: Result): boolean | undefined {
  if (one === undefined || other === undefined) return undefined;
  if (one === null || one instanceof EntityBox) return isEntity(view, one, other);
  if (other === null || other instanceof EntityBox) return isEntity(view, other, one);
  if (isPoint(one) && isPoint(other)) {
    return one.x === other.x && one.y === other.y && one.z === other.z;
  }
  return typeof one === typeof other ? one === other : undefined;
}

function isEntity(
  view: ConditionView,
  entity: EntityBox | null,
  other: Result,
): boolean | undefined {
  if (other === null) return entity === null;
  if (other instanceof EntityBox) return entity?.id === other.id;
  if (typeof other === 'number') return entity?.id === other;
  if (typeof other === 'string') return entity !== null && view.nameOf(entity.id) === other;
  return undefined;
}

const EQUAL_TO_ENTITY: readonly Sort[] = ['null', 'number', 'text'];

function checkComparable(left: Operand, right: Operand): void {
  const meets = (one: Operand, other: Operand): boolean =>
    other.sorts.some((sort) => {
      return (
        one.sorts.includes(sort) || (one.sorts.includes('entity') && EQUAL_TO_ENTITY.includes(sort))
      );
    });
  const whole = { start: left.start, end: right.end };
  if (left.source === 'NaN' || right.source === 'NaN') {
    throw new ConditionError('Nothing equals NaN. Use isNaN(key).', whole);
  }
  if (meets(left, right) || meets(right, left)) return;

  const isNull = left.source === 'null' || right.source === 'null';
  const hint = isNull ? ' Only an entity can be null. For an unset key, use !isSet(key).' : '';
  throw new ConditionError(
    `${left.source} is ${nounOf(left.sorts)}, so it cannot be compared with ${right.source}, ` +
      `which is ${nounOf(right.sorts)}.${hint}`,
    whole,
  );
}
