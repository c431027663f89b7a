import { parseSync, Visitor, type ESTree } from 'vite';

function isTracer(node: ESTree.Node): boolean {
  if (node.type === 'Identifier') return node.name === 'tracer';
  return node.type === 'MemberExpression' && !node.computed && isTracer(node.property);
}

/** Whether a chain such as `board.tracer?.wrote()` goes through the tracer. */
function reachesTracer(node: ESTree.Node): boolean {
  if (node.type === 'CallExpression') return reachesTracer(node.callee);
  return isTracer(node) || (node.type === 'MemberExpression' && reachesTracer(node.object));
}

/**
 * Takes the tracer calls out of the built engine, and makes every other read of a tracer `null`, so
 * that the bundler drops the branches that test for one.
 */
export function untraced(code: string): string {
  const edits: [node: ESTree.Node, text: string][] = [];
  const assigned = new Set<ESTree.Node>();
  const textOf = ({ start, end }: ESTree.Node): string => code.slice(start, end);
  new Visitor({
    AssignmentExpression: ({ left }) => void assigned.add(left),
    ChainExpression(node) {
      if (reachesTracer(node.expression)) edits.push([node, 'void 0']);
    },
    MemberExpression(node) {
      if (isTracer(node) && !assigned.has(node)) edits.push([node, 'null']);
    },
    VariableDeclarator(node) {
      if (node.id.type !== 'ObjectPattern' || node.init === null) return;
      const all = node.id.properties.map(textOf);
      const others = all.filter((name) => name !== 'tracer');
      if (others.length === all.length) return;
      const rest = others.length > 0 ? `, { ${others.join(', ')} } = ${textOf(node.init)}` : '';
      edits.push([node, `tracer = null${rest}`]);
    },
  }).visit(parseSync('engine.js', code).program);

  let result = '';
  let at = 0;
  // Outer nodes come first, and cover the edits inside them.
  for (const [{ start, end }, text] of edits) {
    if (start < at) continue;
    result += code.slice(at, start) + text;
    at = end;
  }
  return result + code.slice(at);
}
