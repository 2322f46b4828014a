import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountFilter, AccountLink } from '../accounts/account-parts.tsx';
import { useReading } from '../api/hooks.ts';
import { useMay, useViewer } from '../api/viewer.ts';
import type { GoogleGap, JobSort } from '../generated/graphql.ts';
import {
  DeleteJobsDocument,
  PostingsDocument,
  type ProofState,
  StoredPostingsDocument,
  type WorkplaceType,
} from '../generated/graphql.ts';
import { LinkButton } from '../ui/actions.tsx';
import { ChoiceFilter, SearchFilter } from '../ui/filters.tsx';
import { Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { AccountMatches } from './account-matches.tsx';
import { UnlessLockedOut } from './cannot-write.tsx';
import { ORIGINS, WORKPLACES } from './labels.ts';
import { FacetFilters, MatchSummary } from './match-summary.tsx';
import { NoPostings } from './no-postings.tsx';
import { FeedFilter, ImportFilter } from './origin-filters.tsx';
import { GOOGLE_GAPS } from './places.ts';
import { PostingActions } from './posting-actions.tsx';
import { PostingName } from './posting-name.tsx';
import { usePostingSearch } from './posting-search.ts';
import { PROOF_STATES, Proof, ProofDetail } from './proof.tsx';
import { Ticked, useSelection } from './selection.tsx';

const SORTS = { NEWEST: 'Newest first', SALARY: 'Best paid first' };
const LACKING = Object.fromEntries(Object.entries(GOOGLE_GAPS).map(([gap, name]) => [gap, `Without ${name}`]));

export function PostingList(): ReactNode {
  return (
    <UnlessLockedOut title="Postings">
      <OpenPostings />
    </UnlessLockedOut>
  );
}

function OpenPostings(): ReactNode {
  const { account } = useViewer();
  const [text] = useParam('q');
  const [accountId = account?.id] = useParam('account');
  const [originType] = useParam('origin');
  const [workplaceType] = useParam<WorkplaceType>('workplace');
  const [feedId] = useParam('feed');
  const [importId] = useParam('import');
  const [missingForGoogle] = useParam<GoogleGap>('lacks');
  const [country] = useParam('country');
  const [company] = useParam('company');
  const [sort] = useParam<JobSort>('sort');
  const [state] = useParam<ProofState>('proof');
  const narrowing = { country, company, originType, workplaceType, feedId, importId, missingForGoogle };
  const { filter, id, accounts, owner } = usePostingSearch(state ? undefined : text, { accountId, ...narrowing });
  const { after } = usePaging();
  const open = useReading(PostingsDocument, { filter, sort, after }, { pause: !!state });
  const stored = useReading(StoredPostingsDocument, { state: state ?? 'SHOWN', accountId, after }, { pause: !state });
  const ticks = useSelection(filter, state);
  const selection = useMay()(DeleteJobsDocument) ? ticks : undefined;
  const query = accountId ? `?account=${accountId}` : '';
  const empty = state ? (
    <Empty title="No posting is in that state" />
  ) : id ? (
    <Empty title="No open posting here has that id" action={<LinkButton label="Look it up" href={`/postings/${id}`} />}>
      It may be unpublished or removed, or outside these filters.
    </Empty>
  ) : filter.text || Object.values(narrowing).some(Boolean) ? (
    <Empty title="No open posting matches">If you are looking for one that has vanished, try the removal log.</Empty>
  ) : (
    <NoPostings accountId={filter.accountId ?? undefined} />
  );
  return (
    <Page
      title="Postings"
      about={
        state
          ? 'As they are stored. No source was asked for this page.'
          : 'What visitors see. Each was validated on its way to this page.'
      }
      actions={
        <LinkButton
          label="New posting"
          needs="Mutation.createJob"
          icon={Plus}
          rank="main"
          href={`/postings/new${query}`}
        />
      }
    >
      <Panel>
        <div className="many-filters">
          <Filters>
            {!state && <SearchFilter param="q" label={account ? 'Words or id' : 'Words, id or account'} />}
            <AccountFilter />
            {!state && (
              <>
                <ChoiceFilter param="origin" label="Origin" all="Any origin" choices={ORIGINS} />
                <ChoiceFilter param="workplace" label="Workplace" all="Any workplace" choices={WORKPLACES} />
                {missingForGoogle && (
                  <ChoiceFilter param="lacks" label="Missing for Google" all="Complete or not" choices={LACKING} />
                )}
                <FacetFilters matches={open.data?.jobs} />
                <FeedFilter />
                <ImportFilter />
                <ChoiceFilter param="sort" label="Order" all="As visitors get them" choices={SORTS} />
              </>
            )}
            <ChoiceFilter param="proof" label="Proof" all="Any proof" choices={PROOF_STATES} />
          </Filters>
        </div>
        {!owner && <AccountMatches accounts={accounts} />}
        <Loaded from={state ? stored : open}>
          {({ jobs }) => (
            <>
              {!state && open.data && <MatchSummary {...open.data.jobs} owner={owner?.name} />}
              <PostingActions selection={selection} jobs={jobs.nodes} filter={state ? undefined : filter} />
              <PagedTable
                page={jobs}
                keyOf={byId}
                empty={empty}
                columns={[
                  {
                    heading: 'Posting',
                    cell: (job) => (
                      <Ticked selection={selection} id={job.id} name={job.title}>
                        <PostingName
                          job={job}
                          remark={job.isFolded ? 'Folded: lists show its twin' : job.isFeatured && 'Featured'}
                        />
                      </Ticked>
                    ),
                  },
                  !account && { heading: 'Account', cell: (job) => <AccountLink account={job.account} /> },
                  {
                    heading: 'Validity',
                    kind: 'short',
                    cell: (job) => (
                      <>
                        <Proof job={job} />
                        <ProofDetail job={job} />
                      </>
                    ),
                  },
                  { heading: 'Posted', kind: 'number', cell: ({ postedAt }) => <Time at={postedAt} /> },
                ]}
              />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
