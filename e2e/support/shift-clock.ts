// Loaded into the app by the journeys: moves its clock by the days written in the file `days-ahead`.
import { existsSync, readFileSync } from 'node:fs';

const realNow = Date.now;
Date.now = () =>
  realNow() + 86_400_000 * (existsSync('days-ahead') ? Number(readFileSync('days-ahead', 'utf8')) : 0);
