import { createContext, use } from 'react';
import type { ViewerQuery } from '../generated/graphql.ts';

export type Viewer = ViewerQuery['viewer'];

export const ViewerContext = createContext<Viewer>({ isAdmin: false, account: null });

export function useViewer(): Viewer {
  return use(ViewerContext);
}

/** An account's token behind a gate can read only its gates and its queue jobs. */
export function isLockedOut({ account }: Viewer): boolean {
  return !!account?.gates.length;
}
