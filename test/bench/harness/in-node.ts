// Carries out the order in its argument, and prints one line of JSON.
import { garbagePerCall } from '../../support/garbage.ts';
import { carryOut, type Order } from '../measure.ts';

function usedBytes(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const order = JSON.parse(process.argv[2]) as Order;
const figures = await carryOut(order, { usedBytes, garbagePerCall });
// A reader's heartbeat would keep the process alive.
process.stdout.write(JSON.stringify(figures), () => process.exit());
