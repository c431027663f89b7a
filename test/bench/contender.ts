// Measures one contender in this process, and prints one line of JSON.
// Arguments: the module, the name of its export, and that function's own arguments as JSON.
import { measure, type Contender } from './measure.ts';

const [path, name, parameters] = process.argv.slice(2);
const module = (await import(`./${path}.ts`)) as Record<string, (...given: unknown[]) => Contender>;
console.log(JSON.stringify(measure(module[name](...(JSON.parse(parameters) as unknown[])))));
