import { Box, Group, SegmentedControl, SimpleGrid, Stack, Text } from '@mantine/core';
import { History } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import { LanesDocument, LatestRemovalsDocument, OverviewDocument, type OverviewQuery } from '../generated/graphql.ts';
import { RemovalTable } from '../postings/removal-parts.tsx';
import { JobLink, LANES, LaneStatus } from '../queues/lanes.tsx';
import { ProgressBar } from '../queues/live-progress.tsx';
import { LinkButton } from '../ui/actions.tsx';
import { counted, formatBytes, formatCount, formatShare } from '../ui/format.ts';
import { Figure, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Loading } from '../ui/states.tsx';
import { useParam } from '../ui/url-state.ts';
import { Attention } from './attention.tsx';
import { FirstSteps } from './first-steps.tsx';
import { type Bar, PERIODS, type Period, toBars } from './periods.ts';
import './overview.css';

// The chart library is a third of the console's code.
const RemovalChart = lazy(() => import('./removal-chart.tsx'));

export function Overview(): ReactNode {
  const [name, setName] = useParam('period');
  const period = PERIODS.find((candidate) => candidate.name === name) ?? PERIODS[0];
  const may = useMay();
  const withWebhooks = may('Query.webhookEndpoints');
  const maySetUp = may('Mutation.createAccount') || may('Mutation.createJob') || may('Mutation.addFeed');
  return (
    <Page title="Overview">
      <Loaded from={useReading(OverviewDocument, { hours: period.hours, withWebhooks })}>
        {(data) => {
          const bars = toBars(data.overview.removals, period);
          return (
            <>
              {maySetUp && <FirstSteps overview={data.overview} />}
              <div className="overview">
                <Box style={{ '--area': 'attention' }}>
                  <Attention data={data} />
                </Box>
                <Box style={{ '--area': 'figures' }}>
                  <Figures overview={data.overview} period={period} bars={bars} />
                </Box>
                <Box style={{ '--area': 'queues' }}>
                  <Queues />
                </Box>
                <Stack gap="lg" style={{ '--area': 'removals' }}>
                  <Removals period={period} bars={bars} onPeriod={setName} />
                  <LatestRemovals />
                </Stack>
              </div>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

interface FiguresProps {
  overview: OverviewQuery['overview'];
  period: Period;
  bars: Bar[];
}

function Figures({ overview: { storage, proof, ...counts }, period, bars }: FiguresProps): ReactNode {
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing={{ base: 'sm', md: 'lg' }}>
      <Figure name="Open postings" value={formatCount(counts.postingCount)} note="on the board now" href="/postings" />
      <Figure
        name="Removed"
        value={formatCount(bars.reduce((sum, { total }) => sum + total, 0))}
        note={`in the last ${period.label}`}
        href="/removals"
      />
      <Figure
        name="Storage"
        value={formatBytes(storage.usedBytes)}
        note={`${counted(storage.files, 'file')} · ${storage.freeBytes == null ? 'in a bucket' : `${formatBytes(storage.freeBytes)} free`}`}
      />
      <Figure
        name="Locked accounts"
        value={formatCount(counts.lockedAccountCount)}
        note={`of ${counted(counts.accountCount, 'account')}`}
        href="/accounts?state=locked"
      />
      {(proof.provenShare != null || proof.removals > 0) && (
        <>
          <Figure
            name="Proven in the last day"
            value={formatShare(proof.provenShare)}
            note="of aggregated postings"
            href="/sites"
          />
          <Figure
            name="Unproven"
            value={formatCount(counts.unprovenCount)}
            note="served without proof"
            href="/postings?proof=UNPROVEN"
          />
          <Figure
            name="Waiting"
            value={formatCount(counts.waitingCount)}
            note="for their first check"
            href="/postings?proof=WAITING"
          />
          <Figure
            name="Reversed by a second look"
            value={formatShare(proof.reversedShare)}
            note={`${formatCount(proof.reversed)} of ${counted(proof.removals, 'removal')} in 30 days`}
            href="/removals"
          />
        </>
      )}
    </SimpleGrid>
  );
}

function Removals({
  period,
  bars,
  onPeriod,
}: {
  period: Period;
  bars: Bar[];
  onPeriod(name: string): void;
}): ReactNode {
  return (
    <Panel
      title="Removals"
      actions={
        <SegmentedControl
          size="xs"
          aria-label="Period"
          data={PERIODS.map(({ name, label }) => ({ value: name, label }))}
          value={period.name}
          onChange={onPeriod}
        />
      }
    >
      {bars.some(({ total }) => total > 0) ? (
        <Suspense fallback={<Loading />}>
          <RemovalChart bars={bars} />
        </Suspense>
      ) : (
        <Empty icon={History} title={`Nothing was removed in the last ${period.label}`} />
      )}
    </Panel>
  );
}

function LatestRemovals(): ReactNode {
  const removals = useReading(LatestRemovalsDocument, {}).data?.removalLog.nodes;
  if (!removals?.length) return null;
  return (
    <Panel title="Latest removals" actions={<LinkButton label="Open the log" rank="small" href="/removals" />}>
      <RemovalTable removals={removals} />
    </Panel>
  );
}

function Queues(): ReactNode {
  return (
    <Panel title="Queues" actions={<LinkButton label="Open the queues" rank="small" href="/queues" />}>
      <Loaded from={useReading(LanesDocument, {})}>
        {({ lanes }) =>
          lanes.map((lane) => {
            const running = lane.live.find(({ state }) => state === 'RUNNING');
            return (
              <Stack key={lane.name} className="strip" gap="xs">
                <Group justify="space-between" wrap="nowrap">
                  <Text>
                    {LANES[lane.name].title}
                    {running && ': '}
                    {running && <JobLink job={running} />}
                  </Text>
                  <LaneStatus lane={lane} />
                </Group>
                {running && <ProgressBar job={running} />}
              </Stack>
            );
          })
        }
      </Loaded>
    </Panel>
  );
}
