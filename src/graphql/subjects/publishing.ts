import { jobPageUrl } from '../../page-url.ts';
import { googleGapsOf } from '../../postings/google-gaps.ts';
import { placesOf } from '../../postings/whereabouts.ts';
import { jsonLd } from '../../publishing/json-ld.ts';
import { builder } from '../builder.ts';
import { GoogleGapEnum, JobPosting } from './postings.ts';

builder.prismaObjectFields(JobPosting, (t) => ({
  pageUrl: t.string({
    nullable: true,
    description: "Its page on the board's own site. Null unless `JOB_PAGE_URL` is set.",
    resolve: ({ id }, _args, { services: { config } }) => config.JOB_PAGE_URL && jobPageUrl(config.JOB_PAGE_URL, id),
  }),
  jsonLd: t.string({
    description: 'Its schema.org markup, safe to put as it is inside `<script type="application/ld+json">`.',
    resolve: (posting, _args, { services: { config, clock } }) => jsonLd(posting, config, clock.now()),
  }),
  missingForGoogle: t.field({
    type: [GoogleGapEnum],
    description: 'What Google requires of a job and this one lacks.',
    resolve: (posting, _args, { services }) =>
      googleGapsOf(posting, placesOf(posting, services.config.DEFAULT_COUNTRY)),
  }),
}));
