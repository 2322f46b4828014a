import { useViewer } from '../api/viewer.ts';
import { lastVisitTo } from '../ui/way-back.ts';

/** The list from which the operator came to a posting, or else `usual`. */
export function useParentList(usual: string, feedId?: string): { name: string; href: string } {
  const names: Record<string, string> = {
    '/postings': 'Postings',
    '/review': useViewer().isStaff ? 'Review' : 'Unpublished',
    '/removals': 'Removal log',
    '/reports': 'Reports',
    ...(feedId && { [`/feeds/${feedId}`]: 'Feed' }),
  };
  const { path } = lastVisitTo(usual, ...Object.keys(names));
  return { name: names[path] as string, href: path };
}
