import { startDemo } from './demo.ts';
import { playStory } from './story.ts';

const ended = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => ended.abort());

console.log('Setting up a made-up job board…');
const demo = await startDemo();
console.log(`
  Board    ${demo.siteUrl}
  Console  ${demo.operator.url}/console
  Token    ${demo.operator.token}

Its job sites are imitated on this machine. Ctrl-C stops it and deletes ${demo.dataDir}.
`);
await playStory(demo, (line) => console.log(`${new Date().toLocaleTimeString('en-GB')}  ${line}`), ended.signal);
await demo.stop();
