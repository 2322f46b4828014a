import './postings.css';
import { Anchor, Checkbox, Grid, Stack, Text, Typography } from '@mantine/core';
import { FileText, Pencil, RefreshCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { AccountLink } from '../accounts/account-parts.tsx';
import { codeOf } from '../api/connection.ts';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import {
  DeleteJobDocument,
  PostingDocument,
  type PostingWithEditFragment,
  RecheckJobDocument,
  type RecheckOutcome,
  RemovalsDocument,
  SetReportsHandledDocument,
  StoredPostingDocument,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton, type Fields, LinkButton } from '../ui/actions.tsx';
import { Id } from '../ui/copy.tsx';
import { counted, inWords, withoutScheme } from '../ui/format.ts';
import { Aside, Facts, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Missing, Notice } from '../ui/states.tsx';
import { byId } from '../ui/table.tsx';
import { ExactTime, Time } from '../ui/time.tsx';
import { useWayBack } from '../ui/way-back.ts';
import { BoardTime } from './closing-date.tsx';
import { EditedFields } from './edited-fields.tsx';
import { Featuring } from './featuring.tsx';
import { EMPLOYMENTS, salaryOf, WORKPLACES } from './labels.ts';
import { useParentList } from './parent-list.ts';
import { GOOGLE_GAPS, placeNames } from './places.ts';
import { whereOf } from './posting-name.tsx';
import { Proof } from './proof.tsx';
import { Description, Publication } from './publication.tsx';
import { Relist } from './relist.tsx';
import { Evidence, REASONS, RemovalStatus } from './removal-parts.tsx';
import { PostingReports, useHandling, useReportsOf } from './report-parts.tsx';
import { PublicationStatus } from './review-parts.tsx';
import { Twins } from './twins.tsx';

const OUTCOMES: Record<RecheckOutcome, string> = {
  KEPT: 'It stays on the board.',
  REMOVED: 'It has been removed.',
  NO_VERDICT: 'Nothing was learnt.',
  HELD_BY_BRAKE: 'It would be removed, but its site’s brake has tripped.',
  HELD_BY_PAUSE: 'It would be removed, but removals are paused.',
};

export function PostingView({ id }: { id: string }): ReactNode {
  const reading = useReading(PostingDocument, { id });
  const code = codeOf(reading.error);
  if (code === 'SOURCE_CHECK_UNAVAILABLE') return <Unchecked id={id} />;
  // Reading a posting can be what removes it, and then the error is the answer.
  if (reading.data?.job === null && (!code || String(code).startsWith('JOB_'))) return <Vanished id={id} />;
  return <Loaded from={reading}>{({ job }) => job && <OpenPosting job={job} />}</Loaded>;
}

/** Visitors do not get it yet, but its owner must be able to see and mend it. */
function Unchecked({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useReading(StoredPostingDocument, { id })}>
      {({ job }) => (job ? <OpenPosting job={job} isWithheld /> : <Vanished id={id} />)}
    </Loaded>
  );
}

function OpenPosting({ job, isWithheld }: { job: PostingWithEditFragment; isWithheld?: boolean }): ReactNode {
  const { id, description } = job;
  const isPublished = job.publicationState === 'PUBLISHED';
  const parent = useParentList(job.submission && !isPublished ? '/review' : '/postings', job.feed?.id);
  const goBack = useWayBack(parent.href);
  const reports = useReportsOf(id);
  return (
    <Page
      title={job.title}
      parent={parent}
      about={whereOf(job)}
      status={isPublished ? <Proof job={job} /> : <PublicationStatus state={job.publicationState} />}
      actions={
        job.account && (
          <>
            {job.originType === 'aggregated' && isPublished && <Recheck id={id} />}
            {isPublished && <Featuring job={job} />}
            <LinkButton label="Edit" needs="Mutation.updateJob" icon={Pencil} href={`/postings/${id}/edit`} />
            {job.publicationState !== 'EXPIRED' && (
              <DeletePosting id={id} reportIds={reports.open.map(byId)} onDeleted={goBack} />
            )}
          </>
        )
      }
    >
      {isWithheld && (
        <Notice tone="warn" title="Its source could not be checked">
          It is stored, and is served once a check lets it through.
        </Notice>
      )}
      {job.proof?.isInDoubt && !isWithheld && (
        <Notice tone="warn" title="Its source did not show the job at the last check">
          It stays for now, because the site may be down, or its removals are held by a pause or the brake.
        </Notice>
      )}
      <Publication job={job} onDecided={parent.href === '/review' ? goBack : undefined} />
      <PostingReports {...reports} />
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, lg: 7 }}>
          <Panel title="Description">
            {description ? (
              <Typography p="lg">
                <Description html={description} />
              </Typography>
            ) : (
              <Empty icon={FileText} title="No description" />
            )}
          </Panel>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 5 }}>
          <Stack gap="lg">
            <Panel title="Validity">
              <Facts
                of={{
                  Origin: inWords(job.originType),
                  Source: job.sourceUrl && <OutsideLink url={job.sourceUrl} />,
                  'In this state since': job.proof && <ExactTime at={job.proof.since} />,
                  Evidence: job.proof?.evidence,
                  'Ends unless vouched for': job.proof?.endsAt && <ExactTime at={job.proof.endsAt} />,
                  'Last proof': job.lastProvenOpenAt && <ExactTime at={job.lastProvenOpenAt} />,
                  'Last check': job.sourceLastCheckedAt && <Time at={job.sourceLastCheckedAt} />,
                  'Last answer': job.sourceLastStatus && `HTTP ${job.sourceLastStatus}`,
                  Closes: job.expiresAt && <BoardTime at={job.expiresAt} />,
                }}
              />
            </Panel>
            {isPublished && <Twins job={job} />}
            <EditedFields job={job} />
            <Panel title="Details">
              <Facts
                of={{
                  Account: job.account && <AccountLink account={job.account} />,
                  Feed: job.feed && (
                    <>
                      <Link href={`/feeds/${job.feed.id}`} className="link">
                        {withoutScheme(job.feed.url)}
                      </Link>
                      {!job.isListedByFeed && <Aside>No longer lists it</Aside>}
                    </>
                  ),
                  Places: job.places.length > 0 && placeNames(job.places).map((name) => <div key={name}>{name}</div>),
                  'For Google':
                    job.missingForGoogle.length > 0
                      ? `Lacks ${new Intl.ListFormat('en').format(job.missingForGoogle.map((gap) => GOOGLE_GAPS[gap]))}`
                      : 'Has all that is required',
                  'Apply clicks': job.applyClicks?.toLocaleString('en'),
                  'Featured until': job.isFeatured && job.featuredUntil && <BoardTime at={job.featuredUntil} />,
                  'Company’s site': job.companyUrl && <OutsideLink url={job.companyUrl} />,
                  Logo: job.companyLogoUrl && <OutsideLink url={job.companyLogoUrl} />,
                  Workplace: job.workplaceType && WORKPLACES[job.workplaceType],
                  Employment: job.employmentType && EMPLOYMENTS[job.employmentType],
                  Salary: salaryOf(job),
                  Tags: job.tags.join(', '),
                  'Apply at': job.applyUrl && <OutsideLink url={job.applyUrl} />,
                  Metadata: !!job.metadata && JSON.stringify(job.metadata),
                  Posted: <Time at={job.postedAt} />,
                  Edited: <Time at={job.updatedAt} />,
                  'Owner’s id': job.externalId,
                  Id: <Id value={id} />,
                }}
              />
            </Panel>
          </Stack>
        </Grid.Col>
      </Grid>
    </Page>
  );
}

function Vanished({ id }: { id: string }): ReactNode {
  const parent = useParentList('/removals');
  const reports = useReportsOf(id);
  return (
    <Loaded from={useReading(RemovalsDocument, { filter: { jobId: id } })}>
      {({ removalLog: { nodes } }) => {
        const [removal] = nodes;
        if (!removal) return <Missing what="posting" />;
        return (
          <Page
            title={removal.title ?? 'Erased posting'}
            parent={parent}
            status={<RemovalStatus reason={removal.reason} />}
            actions={<Relist removal={removal} rank="main" />}
          >
            <PostingReports {...reports} />
            <Panel title="Why it vanished" about={REASONS[removal.reason].meaning}>
              <Facts
                of={{
                  Evidence: removal.evidence && <Evidence text={removal.evidence} />,
                  Source: removal.sourceUrl && <OutsideLink url={removal.sourceUrl} />,
                  Removed: <ExactTime at={removal.removedAt} />,
                  'Second look': removal.nextLookAt && <Time at={removal.nextLookAt} />,
                  Account: <AccountLink account={removal.account} />,
                  Id: <Id value={id} />,
                }}
              />
            </Panel>
          </Page>
        );
      }}
    </Loaded>
  );
}

function Recheck({ id }: { id: string }): ReactNode {
  const connection = useConnection();
  const run = async (): Promise<string> => {
    const { outcome, check } = (await connection.mutate(RecheckJobDocument, { id })).recheckJob;
    return `${OUTCOMES[outcome]} ${check?.evidence ?? ''}`;
  };
  return <ActionButton label="Recheck" needs="Mutation.recheckJob" icon={RefreshCw} run={run} />;
}

interface DeletePostingProps {
  id: string;
  /** Its open reports. */
  reportIds: string[];
  onDeleted(): void;
}

function DeletePosting({ id, reportIds, onDeleted }: DeletePostingProps): ReactNode {
  const connection = useConnection();
  const may = useMay();
  const setHandled = useHandling();
  const run = async ({ has }: Fields): Promise<string> => {
    await connection.mutate(DeleteJobDocument, { id });
    if (has('handlesReports')) await setHandled(reportIds, true);
    onDeleted();
    return 'The posting is deleted.';
  };
  return (
    <DialogButton
      label="Delete"
      needs="Mutation.deleteJob"
      icon={Trash2}
      isDangerous
      title="Delete this posting?"
      run={run}
    >
      <Text>No copy is kept, so it cannot be relisted.</Text>
      {may(SetReportsHandledDocument) && reportIds.length > 0 && (
        <Checkbox name="handlesReports" label={`Mark ${counted(reportIds.length, 'report')} handled`} defaultChecked />
      )}
    </DialogButton>
  );
}

function OutsideLink({ url }: { url: string }): ReactNode {
  return (
    <Anchor href={url} target="_blank" rel="noreferrer">
      {withoutScheme(url)}
    </Anchor>
  );
}
