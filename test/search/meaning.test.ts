import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../../src/config.ts';
import { inflectionsOf, relativesOf } from '../../src/search/text/forms.ts';
import { startBoard, times } from './board.ts';

const titled = (...titles: string[]) => titles.map((title) => ({ title }));
const CORRECTED = 'query ($text: String) { jobs(filter: { text: $text }) { correctedText nodes { title } } }';

test('ordinary searches find what the visitor meant', async () => {
  const { admin, accountId, titles } = await startBoard();
  const body = readFileSync('test/search/fixtures/search-words.csv');
  await admin.fetch(`/accounts/${accountId}/imports`, { method: 'POST', body });
  const cases = {
    'Registered Nurse': ['nursing', 'RN', 'rns', 'NYC', 'nurse jobs in new york', 'nurses near me'],
    'Senior Developer': ['sr developer', 'remote', 'remote usa', 'Sr. Dev', 'work from home', 'develop'],
    'Software Engineer': ['software eng', 'engineer -senior', 'engineer -sr', 'swe portugal', 'softwareengineer'],
    'Marketing Intern': ['internship', 'marketing lisboa', 'interns europe'],
    'Prison Officer': ['prison officer jobs', 'uk'],
    'Gesundheits- und Krankenpflegerin (m/w/d)': ['Krankenpfleger', 'Krankenpfleger/in', 'Deutschland'],
  };
  for (const [title, texts] of Object.entries(cases))
    for (const text of texts) expect(await titles(text), text).toEqual([title]);
  expect((await titles('enginer')).sort()).toEqual(['Senior Engineer', 'Software Engineer']);
  expect(await titles({ location: 'United States' })).toHaveLength(2);
  expect(await titles({ location: 'Portugal' })).toHaveLength(3);
  expect(await titles('jobs')).toHaveLength(7);
});

describe('forms of a word', () => {
  test.each([
    ['coach', 'coaches'],
    ['api', 'apis'],
    ['gpu', 'gpus'],
    ['nanny', 'nannies'],
    ['waitress', 'waitresses'],
    ['erzieher', 'erzieherin'],
    ['koch', 'kochin'],
    ['kaufmann', 'kauffrau'],
    ['psychologe', 'psychologin'],
    ['fachangestellte', 'fachangestellter'],
  ])('%s and %s are one word', (a, b) => {
    expect([inflectionsOf(a).has(b), inflectionsOf(b).has(a)]).toEqual([true, true]);
  });

  test.each([
    ['intern', 'internal'],
    ['intern', 'international'],
    ['care', 'career'],
    ['engine', 'engineer'],
    ['it', 'its'],
    ['c', 'c+'],
    ['nurse', 'nursery'],
  ])('%s does not find %s', (a, b) => {
    expect([...inflectionsOf(a), ...relativesOf(a)]).not.toContain(b);
  });

  test('rank below the word as typed, and a related word counts only outside the description', async () => {
    const { add, titles } = await startBoard();
    await add([
      ...titled('Lead Accountant', 'Accountants, Tax', 'Accounting Clerk', 'Account Lead'),
      { title: 'Chef', description: 'Open an account' },
    ]);
    expect(await titles('accountant')).toEqual([
      'Lead Accountant',
      'Accountants, Tax',
      'Account Lead',
      'Accounting Clerk',
    ]);
  });
});

test('two words find their joined spelling, and the other way round', async () => {
  const { add, titles } = await startBoard();
  await add([...titled('Fullstack Dev', 'Full-Stack Dev'), { title: 'Stack Hand', employmentType: 'FULL_TIME' }]);
  expect(await titles('full stack')).toEqual(['Full-Stack Dev', 'Fullstack Dev']);
  expect(await titles('fullstack')).toEqual(['Fullstack Dev', 'Full-Stack Dev']);
  expect(await titles('full time')).toEqual(['Stack Hand']);
});

test('the last word is completed, unless it is a word of the board in its own right', async () => {
  const { add, titles } = await startBoard();
  await add(titled('Java Developer', 'JavaScript Developer', 'Carpenter'));
  expect(await titles('java')).toEqual(['Java Developer']);
  expect(await titles('jav')).toHaveLength(2);
  expect(await titles('developer javas')).toEqual(['Java Developer', 'JavaScript Developer']);
  for (const text of ['c', '"carp"', 'jav developer']) expect(await titles(text), text).toEqual([]);
});

test('"remote" and a large place mean where the job is, unless they are quoted', async () => {
  const { add, titles } = await startBoard();
  await add([
    { title: 'Clerk', location: 'Leeds, UK', description: 'No remote work. Our head office is in London.' },
    { title: 'Porter', location: 'Westminster, London', workplaceType: 'REMOTE' },
  ]);
  for (const word of ['remote', 'london']) {
    expect(await titles(word)).toEqual(['Porter']);
    expect(await titles(`-${word === 'remote' ? word : 'porter'}`)).toEqual(['Clerk']);
    expect(await titles(`"${word}"`)).toEqual(['Porter', 'Clerk']);
  }
});

describe('a typo', () => {
  test('is corrected, and the reply has the corrected text', async () => {
    const { add, visitor } = await startBoard();
    await add([
      { title: 'Senior Engineer', description: 'With Kubernetes, and welded parts' },
      ...titled('Nurse', 'Pharmacist', 'Manager'),
    ]);
    const cases = {
      'Senior Enginer -nurse': 'Senior engineer -nurse',
      manger: 'manager',
      nruse: 'nurse',
      unrse: 'nurse',
      'kuberentis senoir': 'kubernetes senior',
      pharmasisst: 'pharmacist',
    };
    for (const [text, correctedText] of Object.entries(cases))
      expect((await visitor.run(CORRECTED, { text })).jobs, text).toMatchObject({ correctedText, nodes: [{}] });
    expect((await visitor.run(CORRECTED, { text: 'nurse' })).jobs.correctedText).toBeNull();
    for (const text of ['"enginer"', 'purse', 'welder', 'nurse2'])
      expect((await visitor.run(CORRECTED, { text })).jobs, text).toEqual({ correctedText: null, nodes: [] });
  });

  test('that a posting has too is still corrected, and finds that posting', async () => {
    const { add, visitor } = await startBoard();
    await add([...titled('Enginer'), ...times(1000, (n) => ({ title: n < 60 ? 'Engineer' : 'Cook' }))]);
    const { jobs } = await visitor.run('{ jobs(filter: { text: "enginer" }) { correctedText totalCount } }');
    expect(jobs).toEqual({ correctedText: 'engineer', totalCount: 61 });
  }, 60_000);

  test('is not corrected to a word that only a deleted or an expired posting has', async () => {
    const { add, admin, visitor } = await startBoard();
    const [{ id }] = await add([{ title: 'Beekeeper' }, { title: 'Falconer', expiresAt: new Date(0) }]);
    await visitor.run(CORRECTED, { text: 'beekeeper' });
    await admin.run('mutation ($id: ID!) { deleteJob(id: $id) { id } }', { id });
    for (const text of ['beekeper', 'falconr'])
      expect((await visitor.run(CORRECTED, { text })).jobs, text).toEqual({ correctedText: null, nodes: [] });
  });
});

test('an operator can add synonyms', async () => {
  const { add, titles } = await startBoard({ SEARCH_SYNONYMS: 'TA, Teaching Assistant; sparky, electrician;' });
  await add(titled('Teaching Assistant', 'Electrician', 'TA, Year 2'));
  expect(await titles('sparky')).toEqual(['Electrician']);
  expect(await titles('ta')).toEqual(['TA, Year 2', 'Teaching Assistant']);
  expect(await titles('teaching assistants')).toEqual(['Teaching Assistant', 'TA, Year 2']);
  expect(() => loadConfig({ SEARCH_SYNONYMS: 'sparky=electrician' })).toThrow('SEARCH_SYNONYMS: must be groups');
});

test('`suggest` completes the titles, companies and places of open postings', async () => {
  const { add, visitor } = await startBoard();
  await add([
    { title: 'Senior Baker', company: 'Baxter Mills', location: 'Barcelona, Spain' },
    ...titled('Barista', 'Barista', 'Cook'),
    { title: 'Ballet Teacher', company: 'Barre Ltd', location: 'Basel', expiresAt: new Date(0) },
  ]);
  const suggest = async (text: string, first?: number) =>
    (
      await visitor.run('query ($text: String!, $first: Int) { suggest(text: $text, first: $first) { kind text } }', {
        text,
        first,
      })
    ).suggest.map(({ kind, text }) => `${kind} ${text}`);
  expect(await suggest('BA')).toEqual([
    'TITLE Barista',
    'COMPANY Baxter Mills',
    'PLACE Barcelona',
    'TITLE Senior Baker',
  ]);
  expect(await suggest('ba', 1)).toEqual(['TITLE Barista']);
  expect(await suggest('senior b')).toEqual(['TITLE Senior Baker']);
  expect(await suggest('spa')).toEqual(['PLACE Spain']);
  for (const text of ['', '%', 'ballet']) expect(await suggest(text)).toEqual([]);
});

test('`similar` gives other open postings with a like title, the nearer first', async () => {
  const { add, visitor } = await startBoard();
  const [{ id }] = await add([
    { title: 'Senior Pastry Chef (m/f/d) 4711', location: 'Lyon, France' },
    { title: 'Pastry Chef', location: 'Lyon, France' },
    { title: 'Pastry Chef', location: 'Oslo, Norway' },
    { title: 'Senior Pastry Chef', location: 'Lyon, France', expiresAt: new Date(0) },
    ...titled('Senior Plumber', 'Senior Welder', 'Senior Clerk (m/f/d)'),
  ]);
  const { job } = await visitor.run('query ($id: ID!) { job(id: $id) { similar { location } } }', { id });
  expect(job.similar).toEqual([{ location: 'Lyon, France' }, { location: 'Oslo, Norway' }]);
  const costly = await visitor.send('{ jobs(first: 100) { nodes { similar { id } } } }');
  expect(costly.message).toContain('limit on cost');
});
