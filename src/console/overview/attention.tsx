import { Box, Group, Text } from '@mantine/core';
import {
  CalendarClock,
  CircleCheck,
  CirclePause,
  ClipboardCheck,
  Eraser,
  Flag,
  HardDrive,
  type LucideIcon,
  OctagonPause,
  Rss,
  SearchX,
  Webhook,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { inFormWords } from '../feeds/form-words.ts';
import type { OverviewQuery } from '../generated/graphql.ts';
import { GOOGLE_GAPS } from '../postings/places.ts';
import { DismissPurge } from '../queues/dismiss-purge.tsx';
import { ownerOf } from '../queues/job-parts.tsx';
import { ActionButton } from '../ui/actions.tsx';
import { counted, formatBytes, withoutScheme } from '../ui/format.ts';
import { Panel } from '../ui/layout.tsx';
import { Emblem, type Tone } from '../ui/states.tsx';
import { useRemembered } from './remembered.ts';

interface Concern {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  detail: string | null | undefined;
  href: string;
  action?: ReactNode;
  /** Names a matter that may never be mended, such as what a feed's postings lack. */
  advice?: string;
}

/** Worst first. */
function* concernsIn({ overview, ...data }: OverviewQuery): Generator<Concern> {
  if (overview.storage.isLow) {
    const detail = `Only ${formatBytes(overview.storage.freeBytes ?? 0)} is free, so uploads are refused.`;
    yield { icon: HardDrive, tone: 'bad', title: 'The disk is nearly full', detail, href: '/accounts' };
  }
  for (const job of overview.failedPurges) {
    const title = `The purge of ${ownerOf(job)} did not finish`;
    const action = <DismissPurge job={job} rank="small" />;
    yield { icon: Eraser, tone: 'bad', title, detail: job.error, href: `/queues/${job.id}`, action };
  }
  for (const { name, lastTick } of data.scheduledJobs) {
    if (lastTick?.outcome !== 'FAILED') continue;
    yield { icon: CalendarClock, tone: 'bad', title: `${name} failed`, detail: lastTick.error, href: '/schedules' };
  }
  if (data.removalsPausedAt) {
    const detail = 'Closed jobs are still being served.';
    yield { icon: CirclePause, tone: 'warn', title: 'Removals are paused for all sites', detail, href: '/sites' };
  }
  for (const { site, brake } of data.sourceSites.nodes) {
    yield {
      icon: brake ? OctagonPause : CirclePause,
      tone: 'warn',
      title: `${brake ? 'The brake has tripped' : 'Removals are paused'} for ${withoutScheme(site)}`,
      detail: brake
        ? 'Too many of its jobs vanished at once. The rest are held.'
        : 'None of its jobs is removed until you resume.',
      href: '/sites?show=held',
    };
  }
  if (data.unnamedPauses.length > 0) {
    const title = `Removals are paused for ${counted(data.unnamedPauses.length, 'site')} without a name`;
    yield { icon: CirclePause, tone: 'warn', title, detail: 'No posting is left there.', href: '/sites?show=held' };
  }
  for (const { id, url, lastError } of data.feeds.nodes) {
    const title = `The feed from ${new URL(url).host} is failing`;
    yield { icon: Rss, tone: 'warn', title, detail: lastError && inFormWords(lastError), href: `/feeds/${id}` };
  }
  for (const { id, url, isFailing, lastError } of data.webhookEndpoints?.nodes ?? []) {
    if (!isFailing) continue;
    const title = `The webhook to ${new URL(url).host} is failing`;
    yield { icon: Webhook, tone: 'warn', title, detail: lastError, href: `/webhooks/${id}` };
  }
  if (data.submissionCount > 0) {
    const title = `${counted(data.submissionCount, 'ad')} to review`;
    yield { icon: ClipboardCheck, tone: 'busy', title, detail: 'Employers are waiting for approval.', href: '/review' };
  }
  if (overview.openReportCount > 0) {
    const title = `${counted(overview.openReportCount, 'report')} to handle`;
    yield { icon: Flag, tone: 'busy', title, detail: 'Visitors have flagged postings.', href: '/reports' };
  }
  for (const { gap, count } of overview.missingForGoogle.byGap) {
    if (count === 0) continue;
    const title = `${counted(count, 'posting')} without ${GOOGLE_GAPS[gap]}`;
    const detail = 'Google’s job search requires one.';
    yield { icon: SearchX, tone: 'busy', title, detail, href: `/postings?lacks=${gap}`, advice: gap };
  }
}

/** An entry lasts until its cause is mended or an operator has decided on it. Only advice can be put away. */
export function Attention({ data }: { data: OverviewQuery }): ReactNode {
  const [putAway, setPutAway] = useRemembered<string[]>('adviceAway', []);
  const all = [...concernsIn(data)];
  const concerns = all.filter(({ advice }) => !advice || !putAway.includes(advice));
  const awayCount = all.length - concerns.length;
  return (
    <Panel
      title="Needs attention"
      actions={
        awayCount > 0 && (
          <ActionButton label={`Show ${awayCount} put away`} rank="small" run={async () => setPutAway([])} />
        )
      }
    >
      {concerns.length === 0 && (
        <Group className="strip" gap="sm">
          <Emblem icon={CircleCheck} tone="good" />
          <Text fw={560}>{awayCount > 0 ? 'Nothing else' : 'All is well'}</Text>
        </Group>
      )}
      {concerns.map(({ icon, tone, title, detail, href, action, advice }) => (
        <Group
          key={href + title}
          className="strip"
          gap="sm"
          wrap="nowrap"
          align="start"
          role="group"
          aria-label={title}
        >
          <Emblem icon={icon} tone={tone} />
          <Box miw={0} flex={1} style={{ overflowWrap: 'anywhere' }}>
            <Link href={href} className="link">
              {title}
            </Link>
            <Text size="xs" c="dimmed" lineClamp={2}>
              {detail}
            </Text>
          </Box>
          {action}
          {advice && <ActionButton label="Put away" rank="small" run={async () => setPutAway([...putAway, advice])} />}
        </Group>
      ))}
    </Panel>
  );
}
