import { Merge, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useConnection } from '../api/hooks.ts';
import { type PostingDetailFragment, SetJobPartedDocument } from '../generated/graphql.ts';
import { ActionButton } from '../ui/actions.tsx';
import { withoutScheme } from '../ui/format.ts';
import { Aside, Panel } from '../ui/layout.tsx';
import { Status } from '../ui/states.tsx';
import { byId, Table } from '../ui/table.tsx';

/** The postings that are likely the same job, of which lists show one. */
export function Twins({ job: { id, twins, isFolded, isParted } }: { job: PostingDetailFragment }): ReactNode {
  const connection = useConnection();
  const setParted = async (wanted: boolean): Promise<string> => {
    await connection.mutate(SetJobPartedDocument, { id, isParted: wanted });
    return wanted ? 'It is now listed as a job of its own.' : 'It counts as one job with its twins again.';
  };
  if (isParted) {
    return (
      <Panel
        title="Twins"
        about="It was parted from its twins, and is listed as a job of its own."
        actions={
          <ActionButton
            label="Fold again"
            needs="Mutation.setJobParted"
            icon={Merge}
            rank="small"
            run={() => setParted(false)}
          />
        }
      />
    );
  }
  if (!twins?.length) return null;
  return (
    <Panel
      title="Twins"
      about={`These are likely the same job. Lists show ${isFolded ? 'one of them in its place' : 'this posting'}.`}
      actions={
        <ActionButton
          label="Part from them"
          needs="Mutation.setJobParted"
          icon={Split}
          rank="small"
          run={() => setParted(true)}
        />
      }
    >
      <Table
        rows={twins}
        keyOf={byId}
        isSlim
        columns={[
          {
            heading: 'Posting',
            cell: (twin) => (
              <>
                <Link href={`/postings/${twin.id}`} className="link">
                  {twin.title}
                </Link>
                {twin.sourceUrl && <Aside>{withoutScheme(twin.sourceUrl)}</Aside>}
              </>
            ),
          },
          {
            heading: 'In lists',
            kind: 'short',
            cell: (twin) => (twin.isFolded ? <Status>Folded</Status> : <Status tone="good">Shown</Status>),
          },
        ]}
      />
    </Panel>
  );
}
