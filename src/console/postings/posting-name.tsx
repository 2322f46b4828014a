import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { PostingSummaryFragment } from '../generated/graphql.ts';
import { Aside } from '../ui/layout.tsx';

export function whereOf({ company, location }: Pick<PostingSummaryFragment, 'company' | 'location'>): string {
  return [company, location].filter(Boolean).join(' · ');
}

/** A posting in a table: its title as a link, where it is, and perhaps a remark. */
export function PostingName({ job, remark }: { job: PostingSummaryFragment; remark: string | false }): ReactNode {
  return (
    <>
      <Link href={`/postings/${job.id}`} className="link">
        {job.title}
      </Link>
      <Aside>{whereOf(job)}</Aside>
      {remark && <Aside>{remark}</Aside>}
    </>
  );
}
