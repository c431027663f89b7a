import { exec } from 'node:child_process';

/**
 * Runs a command line as a user would type it, and returns what it printed. The variables of the
 * npm and the Vitest that run the tests are left out, since they change what a build does.
 */
export function run(command: string, cwd: string): Promise<string> {
  const inherited = /^(NODE_ENV|VITEST.*|npm_(package_.*|lifecycle_.*|config_local_prefix))$/;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  return new Promise((resolve, reject) => {
    exec(command, { cwd, env }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    });
  });
}
