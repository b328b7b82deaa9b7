import { execFileSync } from 'node:child_process';
import { buildModule } from '../../tools/node/importGame.js';
import type { Measurement, Workload } from '../Workload.js';
import type { Host, Listing } from './Host.js';

const RUN_ONE = `(async () => {
  const [url, name, n] = process.argv.slice(1);
  const { default: workloads } = await import(url);
  console.log(JSON.stringify(await workloads.find((one) => one.name === name).run(Number(n))));
  process.exit();
})()`;

/** Runs each case in a process of its own, on the built package. */
export class NodeHost implements Host {
  async list(file: string): Promise<Listing[]> {
    return ((await import(await buildModule(file))) as { default: Workload[] }).default;
  }

  async run(file: string, workload: string, n: number): Promise<Measurement> {
    const args = ['--expose-gc', '-e', RUN_ONE, await buildModule(file), workload, String(n)];
    const lines = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: [0, 'pipe', 2] }).trim();
    return JSON.parse(lines.slice(lines.lastIndexOf('\n') + 1)) as Measurement;
  }
}
