import { Input, Textarea, TextInput } from '@mantine/core';
import { ListPlus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { AccountField } from '../accounts/account-parts.tsx';
import { useConnection } from '../api/hooks.ts';
import { AddFeedDocument, AddFeedsDocument } from '../generated/graphql.ts';
import { DialogButton, type Fields } from '../ui/actions.tsx';
import { FieldError } from '../ui/field-errors.tsx';
import { counted } from '../ui/format.ts';
import { ColumnFields, ReadOptionFields, readOptionsIn } from './read-options.tsx';

const REFUSALS_SHOWN = 10;

export function AddFeed(): ReactNode {
  const connection = useConnection();
  const [, navigate] = useLocation();
  const run = async (fields: Fields): Promise<void> => {
    const input = { accountId: fields.text('accountId'), url: fields.text('url'), ...readOptionsIn(fields) };
    navigate(`/feeds/${(await connection.mutate(AddFeedDocument, { input })).addFeed.id}`);
  };
  return (
    <DialogButton
      label="New feed"
      needs={AddFeedDocument}
      icon={Plus}
      rank="main"
      title="New feed"
      submit="Add feed"
      run={run}
    >
      <TextInput
        name="url"
        label="URL"
        description="A careers page, any page of a hosted board, or a feed file."
        placeholder="https://"
        required
        data-autofocus
      />
      <AccountField />
      <ReadOptionFields>
        <ColumnFields />
      </ReadOptionFields>
    </DialogButton>
  );
}

export function AddFeedList(): ReactNode {
  const connection = useConnection();
  const run = async (fields: Fields): Promise<string> => {
    const input = { accountId: fields.text('accountId'), list: fields.text('list'), ...readOptionsIn(fields) };
    const { count, refused } = (await connection.mutate(AddFeedsDocument, { input })).addFeeds;
    const outcome = `Set up ${counted(count, 'feed')}.`;
    if (refused.length === 0) return outcome;
    const causes = refused
      .slice(0, REFUSALS_SHOWN)
      .map(
        ({ row, reason }) => `Line ${row}: ${reason.replace(/^url:/, 'its URL').replace(/^company:/, 'its company')}`,
      );
    // The dialog stays open with the list, which can be mended and sent again whole.
    throw new FieldError('list', `${outcome} Refused ${counted(refused.length, 'line')}. ${causes.join('; ')}`);
  };
  return (
    <DialogButton
      label="Add a list"
      needs={AddFeedsDocument}
      icon={ListPlus}
      title="Add a list of feeds"
      submit="Add feeds"
      run={run}
    >
      <ListFields />
      <AccountField />
      <ReadOptionFields />
    </DialogButton>
  );
}

function ListFields(): ReactNode {
  const [list, setList] = useState('');
  return (
    <>
      <Textarea
        name="list"
        label="Feeds"
        description="One URL on each line, with its company if you like."
        rows={8}
        value={list}
        onChange={({ target }) => setList(target.value)}
        required
        data-autofocus
      />
      <Input.Wrapper label="Or take them from a text or CSV file">
        <Input type="file" onChange={({ target }) => void target.files?.[0]?.text().then(setList)} />
      </Input.Wrapper>
    </>
  );
}
