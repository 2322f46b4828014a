import { useSearchParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';

function changed(params: URLSearchParams, changes: Record<string, string | null | undefined>): URLSearchParams {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next;
}

/** A filter that lives in the URL. Changing it goes back to the first page. */
export function useParam<Value extends string = string>(
  name: string,
): [Value | undefined, (value: string | null | undefined) => void] {
  const [params, setParams] = useSearchParams();
  return [
    (params.get(name) || undefined) as Value | undefined,
    (value) => setParams((current) => changed(current, { [name]: value, after: null }), { replace: true }),
  ];
}

interface Paging {
  after: string | undefined;
  /** False on a page that was opened by its URL: cursors only lead forward. */
  hasTrail: boolean;
  forward(cursor: string | null | undefined): void;
  back(): void;
  /** Goes back from a page that is no more, and leaves no trace of it in the history. */
  retreat(): void;
}

/** The cursor is in the URL, and those of the pages before it are in the browser's history. */
export function usePaging(): Paging {
  const [params, setParams] = useSearchParams();
  const trail = useHistoryState<{ trail?: string[] } | null>()?.trail ?? [];
  const after = params.get('after') || undefined;
  const go = (cursor: string | null | undefined, trail: string[], replace = false): void => {
    setParams(changed(params, { after: cursor }), { state: { trail }, replace });
    window.scrollTo(0, 0);
  };
  return {
    after,
    hasTrail: trail.length > 0,
    forward: (cursor) => go(cursor, [...trail, after ?? '']),
    back: () => go(trail.at(-1), trail.slice(0, -1)),
    retreat: () => go(trail.at(-1), trail.slice(0, -1), true),
  };
}
