// Checks each link of a page once, and fails unless all are found alive.
import { check } from 'linkinator';

const [path, concurrency] = process.argv.slice(2);
const { passed } = await check({ path, concurrency: Number(concurrency) });
process.exit(passed ? 0 : 1);
