import { Checkbox, Text, TextInput } from '@mantine/core';
import { Settings2, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountLink } from '../accounts/account-parts.tsx';
import { useConnection, useReading } from '../api/hooks.ts';
import { FeedDocument, type FeedFragment, RemoveFeedDocument, UpdateFeedDocument } from '../generated/graphql.ts';
import { DialogButton, type Fields } from '../ui/actions.tsx';
import { counted, withoutScheme } from '../ui/format.ts';
import { Facts, Page, Panel } from '../ui/layout.tsx';
import { Loaded, Missing, Notice } from '../ui/states.tsx';
import { Time } from '../ui/time.tsx';
import { useWayBack } from '../ui/way-back.ts';
import { FeedStatus, NextSync, REFRESH_MS, SyncNow } from './feed-list.tsx';
import { FeedPostings } from './feed-postings.tsx';
import { inFormWords } from './form-words.ts';
import { FORMATS } from './labels.ts';
import { ColumnFields, ReadOptionFields, readOptionsIn } from './read-options.tsx';
import { Tally } from './tally.tsx';

export function FeedView({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useReading(FeedDocument, { id }, { everyMs: REFRESH_MS })}>
      {({ feed }) => (feed ? <FeedPage feed={feed} /> : <Missing what="feed" />)}
    </Loaded>
  );
}

function FeedPage({ feed }: { feed: FeedFragment }): ReactNode {
  const { lastReport } = feed;
  return (
    <Page
      title={withoutScheme(feed.url)}
      parent={{ name: 'Feeds', href: '/feeds' }}
      status={<FeedStatus feed={feed} />}
      actions={<FeedActions feed={feed} />}
    >
      {feed.lastError && (
        <Notice
          tone="bad"
          title={
            feed.failureCount > 1 ? `${counted(feed.failureCount, 'sync')} in a row failed` : 'The last sync failed'
          }
        >
          {inFormWords(feed.lastError)}
        </Notice>
      )}
      <Panel>
        <Facts
          of={{
            Account: <AccountLink account={feed.account} />,
            Format: lastReport && FORMATS[lastReport.format],
            Keywords: feed.keywords.join(', '),
            Lists: feed.isComplete ? 'Every open job' : 'Only the latest jobs',
            Interval: counted(feed.intervalMinutes, 'minute'),
            'Last success': <Time at={feed.lastSuccessAt} otherwise="Never" />,
            'Last read in full': feed.lastReadAt && <Time at={feed.lastReadAt} />,
            'Next sync': feed.nextSyncAt && <NextSync feed={feed} />,
          }}
        />
      </Panel>
      {lastReport && <Tally tally={lastReport} />}
      <FeedPostings id={feed.id} />
    </Page>
  );
}

function FeedActions({ feed }: { feed: FeedFragment }): ReactNode {
  const { id } = feed;
  const connection = useConnection();
  const goBack = useWayBack('/feeds', '/');
  const save = (fields: Fields): Promise<unknown> => {
    const schedule = { intervalMinutes: Number(fields.text('intervalMinutes')), isPaused: fields.has('isPaused') };
    // Sent only when it is changed, so that it otherwise goes on following the format.
    const isComplete = fields.has('isComplete') === feed.isComplete ? undefined : !feed.isComplete;
    return connection.mutate(UpdateFeedDocument, {
      id,
      input: { url: fields.text('url'), ...readOptionsIn(fields), ...schedule, isComplete },
    });
  };
  const remove = async (fields: Fields): Promise<string> => {
    const deletePostings = fields.has('deletePostings');
    await connection.mutate(RemoveFeedDocument, { id, deletePostings });
    goBack();
    return deletePostings ? 'The feed is removed, with its postings.' : 'The feed is removed. Its postings stay.';
  };
  return (
    <>
      <SyncNow id={id} />
      <DialogButton
        label="Settings"
        needs={UpdateFeedDocument}
        icon={Settings2}
        title="Feed settings"
        submit="Save"
        run={save}
      >
        <TextInput name="url" label="URL" description="It keeps its postings." defaultValue={feed.url} required />
        <TextInput
          name="intervalMinutes"
          type="number"
          label="Minutes between syncs"
          defaultValue={feed.intervalMinutes}
          required
        />
        <Checkbox name="isPaused" label="Paused" defaultChecked={feed.isPaused} />
        <Checkbox
          name="isComplete"
          label="It lists every open job"
          description="A job that it drops then ends, unless its page shows it."
          defaultChecked={feed.isComplete}
        />
        <ReadOptionFields feed={feed}>
          <ColumnFields feed={feed} />
        </ReadOptionFields>
      </DialogButton>
      <DialogButton
        label="Remove"
        needs={RemoveFeedDocument}
        icon={Trash2}
        isDangerous
        title="Remove this feed?"
        run={remove}
      >
        <Text>Its postings stay on the board for as long as they are open.</Text>
        <Checkbox name="deletePostings" label="Delete its postings too" description="They cannot be relisted." />
      </DialogButton>
    </>
  );
}
