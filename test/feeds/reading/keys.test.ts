import { expect, it } from 'vitest';
import { fixture, read } from '../reading.ts';

// Stored postings are found again by these keys, as version 0.1.0 made them. A key that changes makes a twin.
it.each([
  [
    'title,Recruiter Name,Job Geo,Job Detail URL,uuid\nBaker,Crumb,Bonn,https://a.example/1,7',
    'b5-Ut5yAfsUa_I0NelhL3g',
  ],
  ['name,Job Role,location,country\nAino,Baker,Berlin,DE', 'Ygd0NvwBDnPXVlu-kLjUrM'],
  ['title,city,state,country\nBaker,Berlin,n/a,DE', 'OuNm7uk8JeGmTXlCVOguyo'],
  ['id,title,Institution\n7,Baker,Crumb', 'OkkQ1PIRKxMGjSxy3SOiJ9'],
  ['id,title,company,Details URL\n7,Baker,Crumb,https://a.example/1', 'RvxWthJcbNQshs556aOMR5'],
  [
    '<jobs><job><title>Baker</title><location><code>7001</code><text>Radom</text></location><country>PL</country></job></jobs>',
    'v432mDG4fVleurBLcknO3S',
  ],
  [
    '<jobs><job id="7"><title>Baker</title><uuid>8</uuid><company><id>3</id><name>Crumb</name></company></job></jobs>',
    'RvxWthJcbNQshs556aOMR5',
  ],
  [
    '<rss><item><title>Baker</title><job_listing:company>Crumb</job_listing:company><x:city>Bonn</x:city></item></rss>',
    'gmfUT25h2hFmhSSxbaEZdd',
  ],
  ['<feed><entry><title>Baker</title><link href="https://a.example/1"/></entry></feed>', 'OXTOE1tTxpVOuqm240ppDB'],
  [
    '{"@type":"JobPosting","title":"Baker","jobLocation":{"address":{"addressLocality":"Reno","addressCountry":{"name":["USA"]}}}}',
    '4vWxbzm9PrOmMA6zUtdXSE',
  ],
  [
    '{"jobs":[{"title":"Baker","company":"Crumb","uuid":"7","jobUrl":"https://a.example/1"}]}',
    'OXTOE1tTxpVOuqm240ppDB',
  ],
])('keeps the key of %s, of which more is read now', async (file, key) => {
  expect((await read(file)).keys).toEqual([key]);
});

it.each([
  ['ashby.json', ['H0FFFr3MlmbefT05HqIg_f']],
  ['atom.xml', ['M28oh3tAeZfVB3VID0VZID']],
  ['greenhouse.json', ['0LOC_JMod9Uk68zFqj-S9Q', '9sOvuA683DetMOPlIWCanY']],
  ['indeed.xml', ['JgqJoSar8Ik49LcjW_G8pR', 'z6CjN6SF3NQ3KZiQ4muD11']],
  ['jobspy.csv', ['upRVVAvRkFffGuzqSgW785', 'mMlCDzgq8ttAJpwDB57Gb1']],
  ['json-ld.json', ['3f7_xXkcCyXaf_4mYeAk5C']],
  ['lever.json', ['KPh-4nWUuCGyXJ62E3nHmi']],
  ['spreadsheet.csv', ['sHybaEYV3_7LCJWL9za_oc', '_83tFO6b3dNl-1q9w4HQTm', 'Iydk2SvpOiE0e6QfmhKLQs']],
  ['wp-job-manager.xml', ['odSV8_BPEFMCh2hv-UZkLi']],
])('keeps the keys of %s', async (name, keys) => {
  expect((await read(fixture(name))).keys).toEqual(keys);
});
