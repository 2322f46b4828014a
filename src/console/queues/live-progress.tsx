import { Group, Progress, Stack, Text } from '@mantine/core';
import { createContext, type ReactNode, use, useCallback, useRef, useState } from 'react';
import { useConnection, usePush } from '../api/hooks.ts';
import {
  type JobSummaryFragment,
  type LaneName,
  LaneProgressDocument,
  type LaneProgressSubscription,
} from '../generated/graphql.ts';
import { formatCount, formatDuration, inWords } from '../ui/format.ts';
import { Aside } from '../ui/layout.tsx';

interface Sample {
  phase: string;
  done: number;
  total: number;
  jobId: string;
  at: number;
  /** The first that was seen of this phase, which the rate is measured from. */
  first: { at: number; done: number };
}

const PHASES: Record<string, string> = {
  surveying: 'Counting what there is',
  stores: 'Erasing files',
  rows: 'Erasing records',
  verifying: 'Checking that nothing is left',
  scrubbing: 'Scrubbing the database',
  collecting: 'Scanning repositories',
};
const LEAST_SPAN_MS = 400;

const Samples = createContext<(Sample | undefined)[]>([]);

/** The running job's latest progress. Any other news changes the line itself, which the views then read again. */
function useLane(lane: LaneName): Sample | undefined {
  const { refresh } = useConnection();
  const [sample, setSample] = useState<Sample>();
  const runningId = useRef<string>(undefined);
  const onNews = useCallback(
    ({ laneProgress: { id, state, progress } }: LaneProgressSubscription) => {
      if (state !== 'RUNNING' || id !== runningId.current) refresh();
      if (state !== 'RUNNING') return;
      runningId.current = id;
      const at = performance.now();
      setSample((last) => {
        const goesOn = last?.jobId === id && last.phase === progress.phase && last.done <= progress.done;
        return { ...progress, jobId: id, at, first: goesOn ? last.first : { at, done: progress.done } };
      });
    },
    [refresh],
  );
  usePush(LaneProgressDocument, { lane }, onNews);
  return sample;
}

export function QueueProgress({ children }: { children: ReactNode }): ReactNode {
  return <Samples value={[useLane('PURGE'), useLane('GC')]}>{children}</Samples>;
}

function paceOf({ at, done, total, first }: Sample): string | undefined {
  if (at - first.at < LEAST_SPAN_MS || done === first.done) return undefined;
  const rate = ((done - first.done) / (at - first.at)) * 1000;
  const left = formatDuration(Math.max(1, (total - done) / rate));
  return `${rate < 10 ? rate.toFixed(1) : formatCount(rate)} a second · ${left} left in this step`;
}

export function ProgressBar({ job }: { job: JobSummaryFragment }): ReactNode {
  const sample = use(Samples).find((candidate) => candidate?.jobId === job.id);
  const { phase, done, total } = sample ?? job.progress;
  const step = PHASES[phase] ?? inWords(phase);
  // While a purge is still counting, its total only follows what is done.
  const isCounted = total > 1 && phase !== 'surveying';
  return (
    <Stack gap={6}>
      <Group justify="space-between" gap="xs">
        <Text>{step}</Text>
        {isCounted && (
          <Text fw={540} style={{ fontVariantNumeric: 'tabular-nums' }}>
            {formatCount(done)} of {formatCount(total)}
          </Text>
        )}
      </Group>
      <Progress key={phase} aria-label={step} value={isCounted ? (100 * done) / total : 100} animated={!isCounted} />
      <Aside>{(isCounted && sample && paceOf(sample)) || '\u00a0'}</Aside>
    </Stack>
  );
}
