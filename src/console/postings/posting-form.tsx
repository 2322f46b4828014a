import { Box, Checkbox, NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { AccountField } from '../accounts/account-parts.tsx';
import { useReading } from '../api/hooks.ts';
import { useViewer } from '../api/viewer.ts';
import { AccountRulesDocument } from '../generated/graphql.ts';
import { type Fields, Form } from '../ui/actions.tsx';
import type { Draft } from '../ui/draft.ts';
import { optionsOf } from '../ui/filters.tsx';
import { counted } from '../ui/format.ts';
import { Panel } from '../ui/layout.tsx';
import { AmountField } from './amount-field.tsx';
import { LastDay } from './closing-date.tsx';
import { DescriptionField } from './description-field.tsx';
import { EMPLOYMENTS, ORIGINS, SALARY_PERIODS, TAGS_HINT, WORKPLACES } from './labels.ts';
import { type Ad, type Name, textOf } from './posting-input.ts';

const UNSTATED = { '': 'Not stated' };

interface PostingFormProps {
  /** Absent for a new one. */
  ad?: Ad;
  draft: Draft;
  isRenewal?: boolean;
  run(fields: Fields): Promise<unknown>;
  onCancel(): void;
}

export function PostingForm(props: PostingFormProps): ReactNode {
  return (
    <Box maw={820}>
      <Panel>
        <Box p="lg">
          <AdForm key={props.draft.revision} {...props} />
        </Box>
      </Panel>
    </Box>
  );
}

function AdForm({ ad, draft, isRenewal, run, onCancel }: PostingFormProps): ReactNode {
  const { account, scopes, timeZone } = useViewer();
  const rules = useReading(AccountRulesDocument, { id: account?.id ?? '' }, { once: true, pause: !account }).data
    ?.account?.rules;
  const wasDraft = ad?.submission?.state === 'DRAFT';
  const [isDraft, setDraft] = useState(!!(draft.restored.isDraft ?? wasDraft));
  const submitLabel = (): string => {
    if (isDraft) return 'Save draft';
    if (isRenewal) return 'Save and renew';
    if (rules?.needsApproval) return 'Send for approval';
    return ad && !wasDraft ? 'Save' : 'Publish';
  };
  const field = (name: Name): { name: string; defaultValue: string } => ({
    name,
    defaultValue: draft.restored[name] ?? textOf(ad, name, timeZone),
  });
  const isUnpublished = !ad || !!ad.submission;
  return (
    <Form submit={submitLabel()} draft={draft} run={run} onCancel={onCancel}>
      {!ad && <AccountField />}
      <TextInput {...field('title')} label="Title" required />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {rules?.company ? (
          <TextInput key="fixed" label="Company" description="Set by the board." value={rules.company} readOnly />
        ) : (
          <TextInput {...field('company')} label="Company" />
        )}
        <TextInput {...field('location')} label="Location" />
        <TextInput {...field('companyUrl')} label="Employer’s site" placeholder="https://" />
        <TextInput {...field('companyLogoUrl')} label="Logo’s address" placeholder="https://" />
        <NativeSelect {...field('workplaceType')} label="Workplace" data={optionsOf({ ...UNSTATED, ...WORKPLACES })} />
        <NativeSelect
          {...field('employmentType')}
          label="Employment"
          data={optionsOf({ ...UNSTATED, ...EMPLOYMENTS })}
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
      <DescriptionField {...field('description')} />
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        <AmountField {...field('salaryMin')} label="Salary from" />
        <AmountField {...field('salaryMax')} label="Salary to" />
        <TextInput {...field('salaryCurrency')} label="Currency" placeholder="EUR" />
        <NativeSelect {...field('salaryPeriod')} label="Period" data={optionsOf({ ...UNSTATED, ...SALARY_PERIODS })} />
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput {...field('applyUrl')} label="Apply at" description="A web page." placeholder="https://" />
        <TextInput {...field('tags')} label="Tags" description={TAGS_HINT} />
        {scopes.includes('SOURCES') && (
          <>
            <NativeSelect
              {...field('originType')}
              label="Origin"
              description="A direct posting is open until its closing date."
              data={optionsOf({ ...(ad && { [ad.originType]: ad.originType }), ...ORIGINS })}
            />
            <TextInput
              {...field('sourceUrl')}
              label="Source URL"
              description="An aggregated posting is open while this page is."
              placeholder="https://"
            />
          </>
        )}
        <LastDay
          {...field('expiresAt')}
          label="Closing date"
          description={rules?.maxDays ? `An ad runs for ${counted(rules.maxDays, 'day')} at most.` : undefined}
        />
        {isUnpublished && (
          <TextInput
            {...field('publishAt')}
            label="Start"
            description={`In ${timeZone}. Empty is as soon as possible.`}
            type="datetime-local"
            max="9999-12-31T23:59"
          />
        )}
      </SimpleGrid>
      {isUnpublished && (
        <Checkbox
          name="isDraft"
          label="Keep it as a draft"
          checked={isDraft}
          onChange={({ target }) => setDraft(target.checked)}
        />
      )}
    </Form>
  );
}
