import { parseStack } from 'error-stack-parser-es/lite';

/** A place in a file. Lines and columns count from 1. */
export interface Position {
  readonly url: string;
  readonly line: number;
  readonly column: number;
}

export interface StackFrame extends Position {
  readonly name: string | undefined;
}

/** A recorded stack has 16 frames, and a page is free to send one of any size. */
const MOST_LINES = 40;
const LONGEST_LINE = 1000;

/** The frames of a stack in V8's or Firefox's form, innermost first, less those with no file. */
export function framesOf(stack: string): StackFrame[] {
  const lines = stack.split('\n', MOST_LINES).filter(({ length }) => length <= LONGEST_LINE);
  // The parser drops every parenthesis from an address, and folders may have them.
  const text = lines.map(hideParentheses).join('\n');
  return parseStack(text).flatMap(({ file, line, col = 1, function: name }) => {
    const url = file?.replace(/^async /, '').replace(/[⟮⟯]/g, (mark) => (mark === '⟮' ? '(' : ')'));
    return url && line && URL.canParse(url) ? { url, line, column: col, name } : [];
  });
}

function hideParentheses(line: string): string {
  return line.replace(/\w:\/\/\S+:\d+/, (url) => url.replaceAll('(', '⟮').replaceAll(')', '⟯'));
}

/** An address without its query, which a dev server changes with each hot update. */
function withoutQuery(url: string): string {
  return url.replace(/[?#].*/, '');
}

/** `guard.ts` */
export function fileNameOf(url: string): string {
  const name = withoutQuery(url).split('/').at(-1) || 'index.html';
  // A query string's decoder forgives a stray percent sign.
  return new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get('name')!;
}

/** Where `callStack` lies: in a checkout of Boardsight, or in its build. */
const OWN_FOLDER = /^.*\/(runtime\/(?=board\/call-stack\.ts$)|dist\/(library|modules|script)\/)/;
const PACKAGE = /^node:|\/(node_modules|\.vite\/deps|@vite)\//;

/**
 * Tells the files of Boardsight and of other packages from the game's. `top` is the file of a
 * stack's first frame, which is always Boardsight's own.
 */
export function isLibrary(url: string, top: string): boolean {
  const own = OWN_FOLDER.exec(withoutQuery(top))?.[0];
  if (own === undefined ? url === top : url.startsWith(own)) return true;
  return PACKAGE.test(url);
}

/** Whether the file of a stack's first frame is sure to hold none of the game's code. */
export function isUnbundled(top: string): boolean {
  return OWN_FOLDER.test(withoutQuery(top)) || PACKAGE.test(top);
}
