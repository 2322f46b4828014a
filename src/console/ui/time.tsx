import { type ReactNode, useSyncExternalStore } from 'react';
import { formatDuration, formatTime } from './format.ts';

const clock = new EventTarget();
setInterval(() => clock.dispatchEvent(new Event('tick')), 1000);

function onTick(listener: () => void): () => void {
  clock.addEventListener('tick', listener);
  return () => clock.removeEventListener('tick', listener);
}

function fromNow(at: string): string {
  const seconds = Math.round(Date.parse(at) / 1000) - Math.round(Date.now() / 1000);
  if (Math.abs(seconds) < 2) return 'just now';
  return seconds > 0 ? `in ${formatDuration(seconds)}` : `${formatDuration(-seconds)} ago`;
}

/** "3 minutes ago", kept current, with the exact time on hover. */
export function Time({ at, otherwise = '–' }: { at: string | null | undefined; otherwise?: string }): ReactNode {
  const text = useSyncExternalStore(onTick, () => (at ? fromNow(at) : otherwise));
  if (!at) return text;
  return (
    <time dateTime={at} title={formatTime(at)}>
      {text}
    </time>
  );
}

export function ExactTime({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{formatTime(at)}</time>;
}
