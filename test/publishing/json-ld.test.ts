import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, it } from 'vitest';
import { type Settings, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { jobPage, startSite } from '../support/sites.ts';

async function markupOf(input: Partial<ops.CreateJobInput>, settings: Settings = {}) {
  const { admin, visitor } = await startApp(settings);
  const { id } = await admin.createJob(await admin.createAccount(), input);
  const { jsonLd = '', pageUrl } = (await visitor.run(ops.JobMarkupDocument, { id })).job ?? {};
  return { id, jsonLd, pageUrl, markup: JSON.parse(jsonLd) };
}

it('describes a posting in the terms of schema.org', async () => {
  const { id, markup, pageUrl } = await markupOf(
    {
      company: 'Fernhill',
      description: '<p>Pipelines</p>',
      location: 'Austin, TX, US',
      employmentType: 'CONTRACT',
      salaryMin: 50,
      salaryMax: 70,
      salaryCurrency: 'USD',
      salaryPeriod: 'HOUR',
      postedAt: '2026-03-01',
      expiresAt: '2099-01-31',
    },
    { JOB_PAGE_URL: 'https://board.example/jobs/{id}' },
  );
  expect(pageUrl).toBe(`https://board.example/jobs/${id}`);
  expect(markup).toEqual({
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title: 'Data engineer',
    description: '<p>Pipelines</p>',
    identifier: { '@type': 'PropertyValue', name: 'Fernhill', value: id },
    url: pageUrl,
    datePosted: '2026-03-01T00:00:00.000Z',
    validThrough: '2099-01-31T23:59:59.999Z',
    employmentType: 'CONTRACTOR',
    hiringOrganization: { '@type': 'Organization', name: 'Fernhill' },
    jobLocation: [
      {
        '@type': 'Place',
        address: { '@type': 'PostalAddress', addressLocality: 'Austin', addressRegion: 'TX', addressCountry: 'US' },
      },
    ],
    baseSalary: {
      '@type': 'MonetaryAmount',
      currency: 'USD',
      value: { '@type': 'QuantitativeValue', minValue: 50, maxValue: 70, unitText: 'HOUR' },
    },
  });
});

it('stays inside its script element whatever the posting says', async () => {
  const title = '</script><!-- <script> R&D \u2028 "quoted" \\';
  const { jsonLd } = await markupOf({ title, company: title });
  const page = parseDocument(`<script type="application/ld+json">${jsonLd}</script><p>after</p>`);
  expect(page.children).toHaveLength(2);
  expect(JSON.parse(DomUtils.textContent(page.children[0] ?? []))).toMatchObject({
    title,
    hiringOrganization: { name: title },
  });
  expect(jsonLd).not.toMatch(/[<>&\u2028]/);
});

it('marks a remote job with the countries that it is open to', async () => {
  const { markup } = await markupOf({ workplaceType: 'REMOTE', location: 'Remote - US | Germany (Remote)' });
  expect(markup).toMatchObject({
    jobLocationType: 'TELECOMMUTE',
    applicantLocationRequirements: [{ name: 'US' }, { name: 'DE' }],
  });
  expect(markup).not.toHaveProperty('jobLocation');
});

it('leaves out a past date of a job whose source shows it open, and an amount without a currency', async () => {
  const sourceUrl = `${(await startSite(() => jobPage('Cook'))).url}/jobs/1`;
  const { markup, pageUrl } = await markupOf({
    title: 'Cook',
    originType: 'aggregated',
    sourceUrl,
    expiresAt: '2020-01-01',
    salaryMin: 9,
  });
  expect(pageUrl).toBeNull();
  expect(Object.keys(markup)).toEqual(['@context', '@type', 'title', 'identifier', 'datePosted', 'hiringOrganization']);
});

it('does not call a job remote without a place to apply from', async () => {
  const { markup } = await markupOf({ workplaceType: 'REMOTE', location: 'Anywhere in the World' });
  expect(JSON.stringify(markup)).not.toMatch(/TELECOMMUTE|jobLocation|World/);
});

it('opens a job in a remote area to each of its countries', async () => {
  const { markup } = await markupOf({ workplaceType: 'REMOTE', location: 'Remote - Benelux' });
  expect(markup.applicantLocationRequirements.map(({ name }) => name)).toEqual(['BE', 'LU', 'NL']);
  expect(markup).not.toHaveProperty('jobLocation');
});

it('leaves out a description that only repeats the title', async () => {
  expect((await markupOf({ title: 'R&D cook', description: '<p>R&amp;D Cook</p>' })).markup).not.toHaveProperty(
    'description',
  );
});
