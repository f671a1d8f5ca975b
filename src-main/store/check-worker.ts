import { parentPort, workerData } from 'node:worker_threads';
import { checkDatabase } from './database.ts';

parentPort?.postMessage(checkDatabase(workerData as string));
