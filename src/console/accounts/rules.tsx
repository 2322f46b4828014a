import { Checkbox, NativeSelect, Text, TextInput } from '@mantine/core';
import { Pencil, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection, useReading } from '../api/hooks.ts';
import {
  AccountRulesDocument,
  DefaultRulesDocument,
  type DefaultRulesInput,
  OwnRulesDocument,
  SetAccountRulesDocument,
  SetDefaultRulesDocument,
  type StatedRulesFragment,
} from '../generated/graphql.ts';
import { DialogButton, type Fields } from '../ui/actions.tsx';
import { optionsOf } from '../ui/filters.tsx';
import { counted, formatCount } from '../ui/format.ts';
import { Facts, Panel } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';

const APPROVAL = { true: 'Ads wait for a moderator', false: 'Ads are published at once' };

const RULE_NAMES: Record<string, string> = {
  needsApproval: 'Approval',
  maxDays: 'Longest run in days',
  maxLivePostings: 'Most live ads',
  company: 'Company name',
  ignoresDefaults: 'Ignores defaults',
};
const RULE_VALUES: Record<string, string> = { null: 'not set', true: 'yes', false: 'no' };

/** "maxDays: null, needsApproval: true", as the audit log has it, in the form's words. */
export function rulesInWords(recorded: string): string {
  return recorded.replace(/(?<=^|, )(\w+): (null|true|false)?/g, (whole, name: string, value = '') =>
    Object.hasOwn(RULE_NAMES, name) ? `${RULE_NAMES[name]}: ${RULE_VALUES[value] ?? ''}` : whole,
  );
}

/** The fields are missing while the rules load, and saving then would clear them all. */
function limitsIn({ text, has }: Fields): DefaultRulesInput {
  if (!has('maxDays')) throw new Error('The rules have not loaded yet.');
  const numberIn = (name: string): number | null => (text(name) ? Number(text(name)) : null);
  return {
    needsApproval: text('needsApproval') ? text('needsApproval') === 'true' : null,
    maxDays: numberIn('maxDays'),
    maxLivePostings: numberIn('maxLivePostings'),
  };
}

/** `unset` says what a field means while it is empty. */
function LimitFields({ rules, unset }: { rules: StatedRulesFragment; unset?: string }): ReactNode {
  const limit = { type: 'number', placeholder: unset ?? 'No limit' };
  return (
    <>
      <NativeSelect
        name="needsApproval"
        label="Approval"
        description="For new ads, edits and renewals."
        data={optionsOf(unset ? { '': unset, ...APPROVAL } : APPROVAL)}
        defaultValue={String(rules.needsApproval ?? (unset ? '' : false))}
      />
      <TextInput
        {...limit}
        name="maxDays"
        label="Longest run, in days"
        description="An ad without a closing date gets this one."
        min={1}
        max={3650}
        defaultValue={rules.maxDays ?? ''}
      />
      <TextInput
        {...limit}
        name="maxLivePostings"
        label="Most live ads"
        description="Scheduled ads and those that wait for approval count too."
        min={0}
        max={1_000_000_000}
        defaultValue={rules.maxLivePostings ?? ''}
      />
    </>
  );
}

export function AccountRules({ accountId }: { accountId: string }): ReactNode {
  const connection = useConnection();
  const save = (fields: Fields): Promise<unknown> =>
    connection.mutate(SetAccountRulesDocument, {
      accountId,
      input: {
        ...limitsIn(fields),
        company: fields.text('company') || null,
        ignoresDefaults: fields.has('ignoresDefaults'),
      },
    });
  return (
    <Panel
      title="Rules"
      about="They hold for every ad, whether it is written, imported or renewed."
      actions={
        <DialogButton
          label="Change rules"
          needs={SetAccountRulesDocument}
          icon={Pencil}
          rank="small"
          title="Rules for this account"
          submit="Save"
          run={save}
        >
          <OwnRuleFields accountId={accountId} />
        </DialogButton>
      }
    >
      <Loaded from={useReading(AccountRulesDocument, { id: accountId })}>
        {({ account }) =>
          account && (
            <Facts
              of={{
                Approval: APPROVAL[`${account.rules.needsApproval}`],
                'Longest run': account.rules.maxDays ? counted(account.rules.maxDays, 'day') : 'No limit',
                'Most live ads':
                  account.rules.maxLivePostings == null ? 'No limit' : formatCount(account.rules.maxLivePostings),
                'Company name': account.rules.company ?? 'As each ad gives it',
              }}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

function OwnRuleFields({ accountId }: { accountId: string }): ReactNode {
  return (
    <Loaded from={useReading(OwnRulesDocument, { id: accountId }, { once: true })}>
      {({ account }) =>
        account && (
          <>
            <LimitFields rules={account.ownRules} unset="The board’s default" />
            <TextInput
              name="company"
              label="Company name"
              description="Every ad gets it, whatever it says itself."
              defaultValue={account.ownRules.company ?? ''}
            />
            <Checkbox
              name="ignoresDefaults"
              label="Ignore the board’s defaults"
              description="For the jobs that you gather yourself. Only what is set here then holds."
              defaultChecked={!!account.ownRules.ignoresDefaults}
            />
          </>
        )
      }
    </Loaded>
  );
}

export function DefaultRules(): ReactNode {
  const connection = useConnection();
  const save = async (fields: Fields): Promise<string> => {
    await connection.mutate(SetDefaultRulesDocument, { input: limitsIn(fields) });
    return 'The default rules are saved.';
  };
  return (
    <DialogButton
      label="Default rules"
      needs={SetDefaultRulesDocument}
      icon={Scale}
      title="Default rules"
      submit="Save"
      run={save}
    >
      <Text>
        They hold for every account that has no such rule of its own, and for its feeds. What is live stays up.
      </Text>
      <DefaultRuleFields />
    </DialogButton>
  );
}

function DefaultRuleFields(): ReactNode {
  return (
    <Loaded from={useReading(DefaultRulesDocument, {}, { once: true })}>
      {({ defaultRules }) => <LimitFields rules={defaultRules} />}
    </Loaded>
  );
}
