import type { ReactNode } from 'react';
import { useReading } from '../api/hooks.ts';
import { FeedPostingsDocument } from '../generated/graphql.ts';
import { PostingName } from '../postings/posting-name.tsx';
import { Proof } from '../postings/proof.tsx';
import { RemovalTable } from '../postings/removal-parts.tsx';
import { LinkButton } from '../ui/actions.tsx';
import { counted } from '../ui/format.ts';
import { Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { byId, Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

/** The latest postings that a feed brought, and the latest of them to be removed. */
export function FeedPostings({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useReading(FeedPostingsDocument, { id })}>
      {({ feed, jobs, removalLog }) => (
        <>
          <Panel
            title="Its postings"
            about={`${counted(feed?.postingCount ?? 0, 'posting')} stored`}
            actions={<LinkButton label="All its postings" rank="small" href={`/postings?feed=${id}`} />}
          >
            {jobs.nodes.length === 0 ? (
              <Empty title="None is open" />
            ) : (
              <Table
                rows={jobs.nodes}
                keyOf={byId}
                columns={[
                  {
                    heading: 'Posting',
                    cell: (job) => (
                      <PostingName job={job} remark={!job.isListedByFeed && 'The feed no longer lists it'} />
                    ),
                  },
                  { heading: 'Validity', kind: 'short', cell: (job) => <Proof job={job} /> },
                  { heading: 'Posted', kind: 'number', cell: ({ postedAt }) => <Time at={postedAt} /> },
                ]}
              />
            )}
          </Panel>
          {removalLog.nodes.length > 0 && (
            <Panel
              title="What left"
              actions={<LinkButton label="All its removals" rank="small" href={`/removals?feed=${id}`} />}
            >
              <RemovalTable removals={removalLog.nodes} />
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}
