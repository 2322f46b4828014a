import { Box, Checkbox, NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { AccountField } from '../accounts/account-parts.tsx';
import { useConnection, useReading } from '../api/hooks.ts';
import { useViewer } from '../api/viewer.ts';
import {
  AccountRulesDocument,
  CreateJobDocument,
  type PostingDetailFragment,
  StoredPostingDocument,
  type SubmissionFactsFragment,
  UpdateJobDocument,
  type UpdateJobInput,
} from '../generated/graphql.ts';
import { type Fields, Form } from '../ui/actions.tsx';
import { optionsOf } from '../ui/filters.tsx';
import { counted, splitList } from '../ui/format.ts';
import { Page, Panel } from '../ui/layout.tsx';
import { Loaded, Missing } from '../ui/states.tsx';
import { closingDay, refusePastDay } from './closing-day.ts';
import { EMPLOYMENTS, ORIGINS, SALARY_PERIODS, WORKPLACES } from './labels.ts';
import { placeLines, placesFromLines } from './places.ts';

const NAMES = [
  'title',
  'company',
  'companyUrl',
  'companyLogoUrl',
  'location',
  'places',
  'workplaceType',
  'employmentType',
  'description',
  'salaryMin',
  'salaryMax',
  'salaryCurrency',
  'salaryPeriod',
  'tags',
  'applyUrl',
  'originType',
  'sourceUrl',
  'expiresAt',
] as const;
type Name = (typeof NAMES)[number];

/** A field's text as the form first shows it. */
function textOf(job: PostingDetailFragment | undefined, name: Name): string {
  if (name === 'places') return placeLines(job?.places ?? []);
  if (name === 'tags') return job?.tags.join(', ') ?? '';
  if (name === 'expiresAt') return job?.expiresAt ? closingDay(job.expiresAt) : '';
  return String(job?.[name] ?? (name === 'originType' ? 'direct' : ''));
}

/** Only what was changed is sent, so that an edit keeps a closing time and whatever others changed meanwhile. */
function changesIn(fields: Fields, job?: PostingDetailFragment): UpdateJobInput {
  const changed = NAMES.filter((name) => fields.has(name) && fields.text(name) !== textOf(job, name).trim());
  return Object.fromEntries(
    changed.map((name) => {
      const text = fields.text(name);
      if (name === 'places') return [name, placesFromLines(text)];
      if (name === 'tags') return [name, splitList(text)];
      return [name, text === '' ? null : name === 'salaryMin' || name === 'salaryMax' ? Number(text) : text];
    }),
  );
}

/** A time as a date and time field wants it, in the browser's zone. */
function startOf(submission: SubmissionFactsFragment | null | undefined): string {
  return submission?.publishAt
    ? new Date(submission.publishAt).toLocaleString('sv').slice(0, 16).replace(' ', 'T')
    : '';
}

/** The changes to an ad's content, and for an unpublished one to when it appears. */
function inputFrom(
  fields: Fields,
  job?: PostingDetailFragment,
  submission?: SubmissionFactsFragment | null,
): UpdateJobInput {
  const changes = changesIn(fields, job);
  const isDirect = (changes.originType ?? job?.originType ?? 'direct') === 'direct';
  if (isDirect && (changes.expiresAt || job?.publicationState === 'EXPIRED')) refusePastDay(fields.text('expiresAt'));
  if (!fields.has('publishAt')) return changes;
  const start = fields.text('publishAt');
  const publishAt = start === startOf(submission) ? undefined : start ? new Date(start).toISOString() : null;
  return { ...changes, publishAt, isDraft: fields.has('isDraft') };
}

export function NewPosting(): ReactNode {
  const connection = useConnection();
  const [, navigate] = useLocation();
  const create = async (fields: Fields): Promise<void> => {
    const { originType, ...content } = inputFrom(fields);
    const input = {
      ...content,
      originType: originType ?? 'direct',
      accountId: fields.text('accountId'),
      title: fields.text('title'),
    };
    navigate(`/postings/${(await connection.mutate(CreateJobDocument, { input })).createJob.id}`);
  };
  return <PostingForm title="New posting" parent={{ name: 'Postings', href: '/postings' }} run={create} />;
}

export function EditPosting({ id }: { id: string }): ReactNode {
  const connection = useConnection();
  const [, navigate] = useLocation();
  const href = `/postings/${id}`;
  const isModerator = useViewer().scopes.includes('MODERATE');
  return (
    <Loaded from={useReading(StoredPostingDocument, { id }, { once: true })}>
      {({ job: stored }) => {
        if (!stored) return <Missing what="posting" />;
        const { submission } = stored;
        // An employer goes on with their waiting edit, and a moderator edits what is published.
        const job = submission && !isModerator ? submission.job : stored;
        const isUnpublished = stored.publicationState === submission?.state;
        return (
          <PostingForm
            title="Edit posting"
            parent={{ name: stored.title, href }}
            job={job}
            submission={isUnpublished ? submission : undefined}
            run={async (fields) => {
              await connection.mutate(UpdateJobDocument, { id, input: inputFrom(fields, job, submission) });
              navigate(href);
            }}
          />
        );
      }}
    </Loaded>
  );
}

interface PostingFormProps {
  title: string;
  parent: { name: string; href: string };
  job?: PostingDetailFragment;
  /** For an ad that is not published. */
  submission?: SubmissionFactsFragment | null;
  run(fields: Fields): Promise<void>;
}

function PostingForm({ title, parent, job, submission, run }: PostingFormProps): ReactNode {
  const [, navigate] = useLocation();
  const { account, scopes } = useViewer();
  const setsSources = scopes.includes('SOURCES');
  const rules = useReading(AccountRulesDocument, { id: account?.id ?? '' }, { once: true, pause: !account }).data
    ?.account?.rules;
  const wasDraft = submission?.state === 'DRAFT';
  const [isDraft, setDraft] = useState(wasDraft);
  const submit = isDraft
    ? 'Save draft'
    : rules?.needsApproval
      ? 'Send for approval'
      : job && !wasDraft
        ? 'Save'
        : 'Publish';
  const field = (name: Name): { name: string; defaultValue: string } => ({ name, defaultValue: textOf(job, name) });
  const unstated = { '': 'Not stated' };
  const origins = { ...(job && { [job.originType]: job.originType }), ...ORIGINS };
  return (
    <Page title={title} parent={parent}>
      <Box maw={820}>
        <Panel>
          <Box p="lg">
            <Form submit={submit} run={run} onCancel={() => navigate(parent.href)}>
              {!job && <AccountField />}
              <TextInput {...field('title')} label="Title" required />
              <SimpleGrid cols={{ base: 1, xs: 2 }}>
                {rules?.company ? (
                  <TextInput
                    key="fixed"
                    label="Company"
                    description="Set by the board."
                    value={rules.company}
                    readOnly
                  />
                ) : (
                  <TextInput {...field('company')} label="Company" />
                )}
                <TextInput {...field('location')} label="Location" />
                <TextInput {...field('companyUrl')} label="Employer’s site" placeholder="https://" />
                <TextInput {...field('companyLogoUrl')} label="Logo’s address" placeholder="https://" />
                <NativeSelect
                  {...field('workplaceType')}
                  label="Workplace"
                  data={optionsOf({ ...unstated, ...WORKPLACES })}
                />
                <NativeSelect
                  {...field('employmentType')}
                  label="Employment"
                  data={optionsOf({ ...unstated, ...EMPLOYMENTS })}
                />
              </SimpleGrid>
              <Textarea
                {...field('places')}
                label="Places"
                description="Leave this as it is to have them read from the location. Or write one a line: city, region, country."
                placeholder="Cambridge, MA, US"
                rows={2}
                resize="vertical"
              />
              <Textarea
                {...field('description')}
                label="Description"
                description="HTML. Scripts, styles and images are taken out."
                rows={8}
                resize="vertical"
              />
              <SimpleGrid cols={{ base: 2, sm: 4 }}>
                <TextInput {...field('salaryMin')} label="Salary from" type="number" min={0} step="any" />
                <TextInput {...field('salaryMax')} label="Salary to" type="number" min={0} step="any" />
                <TextInput {...field('salaryCurrency')} label="Currency" placeholder="EUR" maxLength={3} />
                <NativeSelect
                  {...field('salaryPeriod')}
                  label="Period"
                  data={optionsOf({ ...unstated, ...SALARY_PERIODS })}
                />
              </SimpleGrid>
              <SimpleGrid cols={{ base: 1, xs: 2 }}>
                <TextInput {...field('applyUrl')} label="Apply at" placeholder="https://" />
                <TextInput {...field('tags')} label="Tags" placeholder="Separated by commas" />
                {setsSources && (
                  <>
                    <NativeSelect
                      {...field('originType')}
                      label="Origin"
                      description="A direct posting is open until its closing date."
                      data={optionsOf(origins)}
                    />
                    <TextInput
                      {...field('sourceUrl')}
                      label="Source URL"
                      description="An aggregated posting is open while this page is."
                      placeholder="https://"
                    />
                  </>
                )}
                <TextInput
                  {...field('expiresAt')}
                  label="Closing date"
                  description={
                    rules?.maxDays
                      ? `An ad runs for ${counted(rules.maxDays, 'day')} at most.`
                      : 'It lasts to the end of that day in the server’s time zone.'
                  }
                  type="date"
                />
                {(!job || submission) && (
                  <TextInput
                    name="publishAt"
                    defaultValue={startOf(submission)}
                    label="Start"
                    description="In your time zone. Leave it empty for as soon as possible."
                    type="datetime-local"
                  />
                )}
              </SimpleGrid>
              {(!job || submission) && (
                <Checkbox
                  name="isDraft"
                  label="Keep it as a draft"
                  checked={isDraft}
                  onChange={({ target }) => setDraft(target.checked)}
                />
              )}
            </Form>
          </Box>
        </Panel>
      </Box>
    </Page>
  );
}
