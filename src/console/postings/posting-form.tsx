import { Box, NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { AccountField } from '../accounts/account-parts.tsx';
import { useConnection, useReading } from '../api/hooks.ts';
import { useViewer } from '../api/viewer.ts';
import {
  CreateJobDocument,
  type PostingDetailFragment,
  StoredPostingDocument,
  UpdateJobDocument,
  type UpdateJobInput,
} from '../generated/graphql.ts';
import { type Fields, Form } from '../ui/actions.tsx';
import { optionsOf } from '../ui/filters.tsx';
import { splitList } from '../ui/format.ts';
import { Page, Panel } from '../ui/layout.tsx';
import { Loaded, Missing } from '../ui/states.tsx';
import { closingDay } from './closing-day.ts';
import { EMPLOYMENTS, ORIGINS, SALARY_PERIODS, WORKPLACES } from './labels.ts';
import { placeLines, placesFromLines } from './places.ts';

const NAMES = [
  'title',
  'company',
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

export function NewPosting(): ReactNode {
  const connection = useConnection();
  const [, navigate] = useLocation();
  const create = async (fields: Fields): Promise<void> => {
    const { originType, ...content } = changesIn(fields);
    const input = {
      ...content,
      originType: originType ?? 'direct',
      accountId: fields.text('accountId'),
      title: fields.text('title'),
    };
    navigate(`/postings/${(await connection.mutate(CreateJobDocument, { input })).createJob.id}`);
  };
  return (
    <PostingForm title="New posting" submit="Publish" parent={{ name: 'Postings', href: '/postings' }} run={create} />
  );
}

export function EditPosting({ id }: { id: string }): ReactNode {
  const connection = useConnection();
  const [, navigate] = useLocation();
  const href = `/postings/${id}`;
  return (
    <Loaded from={useReading(StoredPostingDocument, { id }, { once: true })}>
      {({ job }) =>
        job ? (
          <PostingForm
            title="Edit posting"
            submit="Save"
            parent={{ name: job.title, href }}
            job={job}
            run={async (fields) => {
              await connection.mutate(UpdateJobDocument, { id, input: changesIn(fields, job) });
              navigate(href);
            }}
          />
        ) : (
          <Missing what="posting" />
        )
      }
    </Loaded>
  );
}

interface PostingFormProps {
  title: string;
  submit: string;
  parent: { name: string; href: string };
  job?: PostingDetailFragment;
  run(fields: Fields): Promise<void>;
}

function PostingForm({ title, submit, parent, job, run }: PostingFormProps): ReactNode {
  const [, navigate] = useLocation();
  const setsSources = useViewer().scopes.includes('SOURCES');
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
                <TextInput {...field('company')} label="Company" />
                <TextInput {...field('location')} label="Location" />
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
                  description="It lasts to the end of that day in the server’s time zone."
                  type="date"
                />
              </SimpleGrid>
            </Form>
          </Box>
        </Panel>
      </Box>
    </Page>
  );
}
