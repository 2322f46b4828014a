import { Group, Text } from '@mantine/core';
import { CirclePause, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import {
  PauseRemovalsDocument,
  ReleaseBrakeDocument,
  ResumeRemovalsDocument,
  type SiteFragment,
  SitesDocument,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton } from '../ui/actions.tsx';
import { ChoiceFilter, SearchFilter } from '../ui/filters.tsx';
import { formatCount, formatShare, withoutScheme } from '../ui/format.ts';
import { Aside, Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Notice, Status } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { conditionOf } from './answers.ts';
import { CheckUrl } from './check-url.tsx';
import { UnnamedPauses } from './unnamed-pauses.tsx';

export function Sites(): ReactNode {
  const connection = useConnection();
  const mayCheck = useMay()('Query.checkSource');
  const onlyHeld = useParam('show')[0] === 'held';
  const [search] = useParam('q');
  const reading = useReading(SitesDocument, { onlyHeld, search, after: usePaging().after });
  const pausedAt = reading.data?.removalsPausedAt;
  const pauseAll = (
    <DialogButton
      label="Pause all removals"
      needs={PauseRemovalsDocument}
      icon={CirclePause}
      title="Pause removals for all sites?"
      run={() => connection.mutate(PauseRemovalsDocument, {})}
    >
      <Text>Checks go on, but closed jobs stay on the board until you resume.</Text>
    </DialogButton>
  );
  return (
    <Page
      title="Sites"
      about="Where aggregated postings come from. If too many of a site’s jobs vanish at once, a brake holds the rest."
      actions={!pausedAt && pauseAll}
    >
      {pausedAt && (
        <Notice
          tone="warn"
          title="Removals are paused for all sites"
          action={
            <ActionButton
              label="Resume all"
              needs={ResumeRemovalsDocument}
              run={() => connection.mutate(ResumeRemovalsDocument, {})}
            />
          }
        >
          The pause began <Time at={pausedAt} />. Closed jobs are still being served.
        </Notice>
      )}
      <Panel title="Health" about="Answers are counted since this server started.">
        <Filters>
          <SearchFilter param="q" label="Search by name or URL" />
          <ChoiceFilter param="show" label="Show" all="All sites" choices={{ held: 'Braked or paused' }} />
        </Filters>
        <Loaded from={reading}>
          {({ sourceSites }) => (
            <PagedTable
              page={sourceSites}
              keyOf={({ site }) => site}
              empty={
                <Empty
                  icon={Globe}
                  title={
                    search ? 'No site matches' : onlyHeld ? 'No site is braked or paused' : 'No aggregated postings'
                  }
                />
              }
              columns={[
                { heading: 'Site', cell: (site) => <SiteName site={site} /> },
                { heading: 'State', kind: 'short', cell: (site) => <SiteState site={site} /> },
                {
                  heading: 'Postings',
                  kind: 'number',
                  cell: ({ postingCount, dueCount }) => (
                    <>
                      {formatCount(postingCount)}
                      {dueCount > 0 && <Aside>{formatCount(dueCount)} due</Aside>}
                    </>
                  ),
                },
                { heading: 'Proven in a day', kind: 'number', cell: ({ proof }) => formatShare(proof.provenShare) },
                { heading: 'Reversed', kind: 'number', cell: ({ proof }) => formatShare(proof.reversedShare) },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: (site) => <SiteActions site={site} areAllPaused={!!pausedAt} />,
                },
              ]}
            />
          )}
        </Loaded>
      </Panel>
      <UnnamedPauses pauses={reading.data?.unnamedPauses ?? []} />
      {mayCheck && <CheckUrl />}
    </Page>
  );
}

function SiteName({ site: { site, activity } }: { site: SiteFragment }): ReactNode {
  const answers = {
    shown: activity?.open,
    'without proof': activity?.inconclusive,
    gone: activity?.gone,
    'turned away': activity?.turnedAway,
    silent: activity?.silent,
    'failed here': activity?.ourFault,
  };
  return (
    <>
      <Link href={`/removals?${new URLSearchParams({ q: site })}`} className="link" title="See its removals">
        {withoutScheme(site)}
      </Link>
      <Aside>
        {Object.entries(answers)
          .flatMap(([answer, count]) => (count ? `${formatCount(count)} ${answer}` : []))
          .join(' · ')}
      </Aside>
    </>
  );
}

function SiteState({ site: { activity, brake, pausedAt, restsUntil } }: { site: SiteFragment }): ReactNode {
  const { label, tone } = conditionOf(activity);
  return (
    <>
      <Group gap={6}>
        {brake ? <Status tone="warn">Braked</Status> : <Status tone={tone}>{label}</Status>}
        {pausedAt && <Status tone="warn">Paused</Status>}
      </Group>
      {activity && (
        <Aside>
          Last asked <Time at={activity.lastCheckedAt} />
        </Aside>
      )}
      {brake && (
        <Aside>
          Confirms <Time at={brake.confirmsAt} />
        </Aside>
      )}
      {restsUntil && (
        <Aside>
          Asked again <Time at={restsUntil} />
        </Aside>
      )}
    </>
  );
}

interface ActionProps {
  site: SiteFragment;
  areAllPaused: boolean;
}

function SiteActions({ site: { site, brake, pausedAt }, areAllPaused }: ActionProps): ReactNode {
  const connection = useConnection();
  const name = withoutScheme(site);
  const release = async (): Promise<string> => {
    const { releaseBrake } = await connection.mutate(ReleaseBrakeDocument, { site });
    return releaseBrake.pausedAt || areAllPaused
      ? 'The brake is released, but a pause still holds the removals.'
      : 'The brake is released, and the postings that it held are due for a check now.';
  };
  const pause = async (): Promise<string> => {
    await connection.mutate(PauseRemovalsDocument, { site });
    return `Removals are paused for ${name}.`;
  };
  const resume = async (): Promise<string> => {
    await connection.mutate(ResumeRemovalsDocument, { site });
    const stillHeld = areAllPaused ? 'The pause on all sites' : brake && 'Its brake';
    return `The pause on ${name} is over.${stillHeld ? ` ${stillHeld} still holds its removals.` : ''}`;
  };
  return (
    <>
      {brake && (
        <DialogButton
          label="Release brake"
          needs={ReleaseBrakeDocument}
          rank="small"
          title={`Are the jobs on ${name} really gone?`}
          run={release}
        >
          <Text>
            Each held posting is checked again now, and removed if it is still gone. If the site is only broken or
            moving, leave the brake on, or pause its removals.
          </Text>
        </DialogButton>
      )}
      <ActionButton
        label={pausedAt ? 'Resume removals' : 'Pause removals'}
        needs={PauseRemovalsDocument}
        rank="small"
        run={pausedAt ? resume : pause}
      />
    </>
  );
}
