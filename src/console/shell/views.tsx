import type { ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { AccountView } from '../accounts/account.tsx';
import { AccountList } from '../accounts/account-list.tsx';
import { StaffTokens } from '../accounts/tokens.tsx';
import { useViewer } from '../api/viewer.ts';
import { FeedView } from '../feeds/feed.tsx';
import { FeedList } from '../feeds/feed-list.tsx';
import { ImportView } from '../feeds/import.tsx';
import { Overview } from '../overview/overview.tsx';
import { EditPosting } from '../postings/edit-posting.tsx';
import { NewPosting } from '../postings/new-posting.tsx';
import { PostingView } from '../postings/posting.tsx';
import { PostingList } from '../postings/posting-list.tsx';
import { RemovalLog } from '../postings/removal-log.tsx';
import { Reports } from '../postings/reports.tsx';
import { ReviewQueue } from '../postings/review-queue.tsx';
import { Lanes } from '../queues/lanes.tsx';
import { QueueJobView } from '../queues/queue-job.tsx';
import { People } from '../repositories/people.tsx';
import { RepositoryView } from '../repositories/repository.tsx';
import { Sites } from '../sources/sites.tsx';
import { AuditLog } from '../system/audit-log.tsx';
import { Schedules } from '../system/schedules.tsx';
import { Missing } from '../ui/states.tsx';
import { EndpointView } from '../webhooks/endpoint.tsx';
import { EndpointList } from '../webhooks/endpoint-list.tsx';
import { OwnToken } from './own-token.tsx';
import { useSections } from './sections.ts';

export function Views(): ReactNode {
  const { account, scopes } = useViewer();
  const first = useSections().flatMap(([, sections]) => sections)[0]?.href ?? '/token';
  // Without the overview to point there, a moderator starts where their work waits.
  const home = first !== '/' && scopes.includes('MODERATE') ? '/review' : first;
  const ownAccount = account && <Redirect to={`/accounts/${account.id}`} replace />;
  // A view of another record starts afresh, and never shows the last one's data while it loads.
  const record = useLocation()[0].split('/')[2];
  return (
    <Switch key={record}>
      <Route path="/">{home === '/' ? <Overview /> : <Redirect to={home} replace />}</Route>
      <Route path="/accounts">{ownAccount ?? <AccountList />}</Route>
      <Route path="/accounts/:id/:tab?">{({ id, tab }) => <AccountView id={id} tab={tab} />}</Route>
      <Route path="/repositories/:id">{({ id }) => <RepositoryView id={id} />}</Route>
      <Route path="/people" component={People} />
      <Route path="/queues" component={Lanes} />
      <Route path="/queues/:id">{({ id }) => <QueueJobView id={id} />}</Route>
      <Route path="/postings" component={PostingList} />
      <Route path="/postings/new" component={NewPosting} />
      <Route path="/postings/:id">{({ id }) => <PostingView id={id} />}</Route>
      <Route path="/postings/:id/edit">{({ id }) => <EditPosting id={id} />}</Route>
      <Route path="/review" component={ReviewQueue} />
      <Route path="/removals" component={RemovalLog} />
      <Route path="/sites" component={Sites} />
      <Route path="/reports" component={Reports} />
      <Route path="/feeds" component={FeedList} />
      <Route path="/feeds/:id">{({ id }) => <FeedView id={id} />}</Route>
      <Route path="/import" component={ImportView} />
      <Route path="/webhooks" component={EndpointList} />
      <Route path="/webhooks/:id">{({ id }) => <EndpointView id={id} />}</Route>
      <Route path="/schedules" component={Schedules} />
      <Route path="/staff" component={StaffTokens} />
      <Route path="/token" component={OwnToken} />
      <Route path="/audit" component={AuditLog} />
      <Route>
        <Missing what="page" />
      </Route>
    </Switch>
  );
}
