import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as ops from '../support/generated/graphql.ts';
import { startBoard, times } from './board.ts';

describe('matching', () => {
  test('ignores case, accents, plurals and how a letter is encoded', async () => {
    const { add, titles } = await startBoard();
    const cases = {
      'Développeur Sénior': ['developpeur', 'SENIOR', 'de\u0301veloppeur'],
      'Cafe manager': ['CAFÉ', 'managers'],
      'Straßen\u00adbauer': ['strassenbauer', 'STRAẞENBAUER'],
      'Łódź Tromsø İzmir': ['lodz tromso izmir'],
      ΟΔΗΓΌΣ: ['οδηγος'],
      Разработчик: ['РАЗРАБОТЧИК'],
      'Nannies at McDonald’s': ['nanny', 'mcdonalds', "McDonald's"],
      'Ｊａｖａ™ waitress': ['java', 'waitresses'],
      東京のソフトウェアエンジニア: ['エンジニア', '東京', '京'],
    };
    await add(Object.keys(cases).map((title) => ({ title })));
    for (const [title, texts] of Object.entries(cases)) {
      for (const text of texts) expect(await titles(text), text).toEqual([title]);
    }
  });

  test('tells C, C++, C# and .NET apart', async () => {
    const { add, titles } = await startBoard();
    const stored = ['C dev', 'C++17 dev', 'C#/.NET dev', 'ASP.NET dev', 'Net maker', 'R&D lead', 'Java+SQL, Security+'];
    await add(stored.map((title) => ({ title })));
    expect(await titles('c')).toEqual(['C dev']);
    expect(await titles('C++')).toEqual(['C++17 dev']);
    expect(await titles('c#')).toEqual(['C#/.NET dev']);
    expect(await titles('.NET')).toEqual(['ASP.NET dev', 'C#/.NET dev']);
    expect(await titles('dotnet')).toHaveLength(2);
    expect(await titles('r&d')).toEqual(['R&D lead']);
    expect(await titles('java sql security')).toEqual(['Java+SQL, Security+']);
  });

  test('reads quotes and a leading minus, and no other operator', async () => {
    const { add, titles } = await startBoard();
    await add([
      { title: 'Cook' },
      { title: 'Bakers' },
      { title: 'Cook or baker' },
      { title: 'Porter', company: 'Cook House' },
    ]);
    const cases = {
      'cook OR baker': ['Cook or baker'],
      '"baker cook': ['Cook or baker'],
      "(cook:* | 'baker')\\": ['Cook or baker'],
      'cook - baker': ['Cook or baker'],
      'cook-baker': ['Cook or baker'],
      '“cook or baker”': ['Cook or baker'],
      '"baker or cook"': [],
      '"cook house"': ['Porter'],
      '"baker"': ['Cook or baker'],
      'cook -baker': ['Cook', 'Porter'],
      'cook -"cook house"': ['Cook', 'Cook or baker'],
      '-cook': ['Bakers'],
      '"': [],
      '*': [],
      '%': [],
    };
    for (const [text, expected] of Object.entries(cases)) expect(await titles(text), text).toEqual(expected);
    expect(await titles('  ')).toHaveLength(4);
  });

  test('finds any title that has a word by that title, and fails on none', async () => {
    const { add, titles } = await startBoard();
    const unit = fc.oneof(
      fc.constantFrom(...`"'\\+#.&=_:*()!| \tsy’ßﷺ㍿𠮷`, '.net'),
      fc.string({ unit: 'grapheme', maxLength: 2 }),
    );
    const texts = fc
      .sample(fc.string({ unit, maxLength: 8 }), { seed: 5, numRuns: 120 })
      .map((text) => `w ${text}`.trim());
    await add(texts.map((title) => ({ title, location: title, tags: [title] })));
    for (const text of texts) expect(await titles({ text, location: text, tags: [text] }), text).toContain(text);
  });

  test('reads a description as a visitor sees it', async () => {
    const { add, titles } = await startBoard();
    const description =
      '<ul><li>Caf&eacute;&nbsp;work</li><li><strong>K</strong>otlin &amp; C&#43;&#43;</li></ul><a href="https://example.com/hidden">apply</a>';
    await add([{ description }]);
    expect(await titles('cafe work kotlin c++ apply')).toEqual(['Vacancy']);
    for (const text of ['li', 'strong', 'href', 'hidden', 'amp', 'nbsp', 'eacute', '43']) {
      expect(await titles(text), text).toEqual([]);
    }
  });

  test('stores the longest word and the most varied description', async () => {
    const { add, titles } = await startBoard();
    const varied = times(199_000, (index) =>
      String.fromCodePoint(0x4e00 + ((index * Math.ceil(index / 20_000)) % 20_000)),
    );
    await add([
      { title: 'Long', description: `${'é'.repeat(190_000)} last` },
      { title: 'Varied', description: varied.join('') },
    ]);
    expect(await titles('last')).toEqual(['Long']);
    expect(await titles('varied')).toEqual(['Varied']);
    expect(await titles(varied.slice(-3).join(''))).toEqual(['Varied']);
  });

  test('refuses too many words, and the cursor of another list', async () => {
    const { add, visitor } = await startBoard();
    await add([{}]);
    const wordy = await visitor.send(ops.JobsDocument, { filter: { text: times(41, (n) => `w${n}`).join(' ') } });
    expect(wordy).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringContaining('at most 40') });
    const after = (await visitor.jobs()).pageInfo.endCursor;
    expect((await visitor.send(ops.JobsDocument, { filter: { text: 'vacancy' }, after })).code).toBe('BAD_USER_INPUT');
  });
});

describe('order', () => {
  test('is by where the words are, then the newest first, at any page size', async () => {
    const { add, titles } = await startBoard();
    await add([
      { title: 'Data Engineer' },
      { title: 'Engineer, Data Platform' },
      { title: 'Senior Data Engineer' },
      { title: 'Engineer', company: 'Data Works' },
      { title: 'Data Analyst', description: 'With an engineer' },
      { title: 'Recruiter', description: 'Data engineer, data engineer, data engineer' },
      { title: 'Data Clerk' },
    ]);
    for (const first of [1, 2, 20]) {
      expect(await titles('data engineer', first)).toEqual([
        'Data Engineer',
        'Senior Data Engineer',
        'Engineer, Data Platform',
        'Engineer',
        'Data Analyst',
        'Recruiter',
      ]);
    }
  });

  test('puts an old title match above thousands of newer ones, and pages through them all once', async () => {
    const { add, all } = await startBoard();
    const [welder] = await add([{ title: 'Pipe welder' }]);
    const others = await add(times(4500, () => ({ description: 'Works beside a welder' })));
    const expected = [welder, ...others.reverse()].map((row) => row?.id);
    expect((await all({ text: 'welder' })).map(({ id }) => id)).toEqual(expected);
  }, 60_000);

  test('reaches postings whose numbers lie far apart, and on both sides of the edge of a shard', async () => {
    const { add, db, skipToSeq, titles } = await startBoard();
    const seqs = [1, 16_383, 32_767, 2 ** 21 + 5000, 2 ** 31 - 2];
    for (const seq of seqs) {
      await skipToSeq(seq);
      await add([seq, seq + 1].map((own) => ({ title: `Post ${own}`, description: `Welds pipes, only${own}` })));
    }
    const stored = await db.read.jobPosting.findMany({ orderBy: { seq: 'desc' } });
    const expected = stored.map(({ seq }) => `Post ${seq}`);
    for (const text of ['pipes welds', 'post pipes'])
      for (const first of [1, 3, 20]) expect(await titles(text, first)).toEqual(expected);
    for (const { seq } of stored) expect(await titles(`pipes only${seq}`)).toEqual([`Post ${seq}`]);
  });

  test('holds between pages while other postings come and go', async () => {
    const { add, admin, visitor } = await startBoard();
    const rows = await add(times(4, (n) => ({ title: `Nurse ${n}` })));
    const page = await visitor.jobs({ filter: { text: 'nurse' }, first: 2 });
    await add([{ title: 'Nurse' }, { title: 'Nurse 4' }]);
    await admin.run(ops.DeleteJobDocument, { id: rows[2]?.id as string });
    const next = await visitor.jobs({ filter: { text: 'nurse' }, after: page.pageInfo.endCursor });
    expect(next.nodes.map(({ title }) => title)).toEqual(['Nurse 1', 'Nurse 0']);
  });
});

describe('the index', () => {
  test('follows edits and deletions', async () => {
    const { admin, accountId, titles } = await startBoard();
    const { id } = await admin.createJob(accountId, { title: 'Florist', location: 'Leeds' });
    await admin.run(ops.UpdateJobDocument, { id, input: { title: 'Gardener', location: 'York' } });
    expect(await titles('florist')).toEqual([]);
    expect(await titles({ text: 'gardener', location: 'york' })).toEqual(['Gardener']);
    await admin.run(ops.DeleteJobDocument, { id });
    expect(await titles('gardener')).toEqual([]);
  });

  test('is rolled back with the posting', async () => {
    const { add, db, services, titles } = await startBoard();
    const rows = await add([{ title: 'Florist' }]);
    const write = db.write(async (tx) => {
      await services.store.edit(tx, [rows[0].id], (row) => ({ ...row, title: 'Gardener' }));
      throw new Error('Changed my mind');
    });
    await expect(write).rejects.toThrow('Changed my mind');
    expect(await titles('gardener')).toEqual([]);
    expect(await titles('florist')).toEqual(['Florist']);
  });

  test('serves no expired match, and fills the page from the next', async () => {
    const { add, db, visitor } = await startBoard();
    await add([{ title: 'Night porter' }, ...times(30, () => ({ title: 'Porter', expiresAt: new Date(0) }))]);
    expect((await visitor.jobs({ filter: { text: 'porter' }, first: 1 })).nodes).toMatchObject([
      { title: 'Night porter' },
    ]);
    expect(await db.read.jobPosting.count()).toBe(1);
  });
});
