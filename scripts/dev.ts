import { execSync } from 'node:child_process';

// Worker threads can only load built files, so the server runs from a fresh build too, and all of it is one version.
execSync('npm run --silent build:server -- --noCheck', { stdio: 'inherit' });
await import(new URL('../dist/cli.js', import.meta.url).href);
