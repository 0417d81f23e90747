/**
 * Sends the real bot the worst input of each kind, and fails if one blocks its event loop for over 100 ms.
 * Run with: npm run build && npx tsx bench/blocking.ts [SCENE...]
 */
import { blocking } from './blocking/run.js';

await blocking(process.argv.slice(2));
process.exit();
