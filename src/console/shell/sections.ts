import {
  BriefcaseBusiness,
  Building2,
  CalendarClock,
  ClipboardCheck,
  Flag,
  Globe,
  History,
  KeyRound,
  LayoutDashboard,
  ListOrdered,
  type LucideIcon,
  Rss,
  ScrollText,
  Upload,
  UserRound,
  Webhook,
} from 'lucide-react';
import { type Need, useMay, useViewer } from '../api/viewer.ts';

export interface Section {
  name: string;
  href: string;
  icon: LucideIcon;
  needs: Need;
}

/** The sections that this token can use, by their heading in the menu. */
export function useSections(): [heading: string, sections: Section[]][] {
  const { isStaff } = useViewer();
  const may = useMay();
  const groups: Record<string, Section[]> = {
    '': [
      { name: 'Overview', href: '/', icon: LayoutDashboard, needs: 'Query.overview' },
      isStaff
        ? { name: 'Accounts', href: '/accounts', icon: Building2, needs: 'Query.accounts' }
        : { name: 'Account', href: '/accounts', icon: Building2, needs: 'Query.account' },
      {
        name: 'People',
        href: '/people',
        icon: UserRound,
        needs: may('Query.erasures') ? 'Query.erasures' : 'Query.subjectFiles',
      },
      { name: 'Queues', href: '/queues', icon: ListOrdered, needs: 'Query.lanes' },
    ],
    'Job board': [
      { name: 'Postings', href: '/postings', icon: BriefcaseBusiness, needs: 'Query.storedJobs' },
      { name: isStaff ? 'Review' : 'Unpublished', href: '/review', icon: ClipboardCheck, needs: 'Query.submissions' },
      { name: 'Removal log', href: '/removals', icon: History, needs: 'Query.removalLog' },
      { name: 'Sites', href: '/sites', icon: Globe, needs: 'Query.sourceSites' },
      { name: 'Reports', href: '/reports', icon: Flag, needs: 'Query.reports' },
    ],
    'In and out': [
      { name: 'Feeds', href: '/feeds', icon: Rss, needs: 'Query.feeds' },
      { name: 'Import', href: '/import', icon: Upload, needs: 'Mutation.undoImport' },
      { name: 'Webhooks', href: '/webhooks', icon: Webhook, needs: 'Query.webhookEndpoints' },
    ],
    Server: [
      { name: 'Schedules', href: '/schedules', icon: CalendarClock, needs: 'Query.scheduledJobs' },
      { name: 'Staff', href: '/staff', icon: KeyRound, needs: 'Query.staffTokens' },
      { name: 'Audit log', href: '/audit', icon: ScrollText, needs: 'Query.auditLog' },
    ],
  };
  // To an employer, the audit log is part of their account and not of the server.
  const headingOf = (heading: string): string => (heading === 'Server' && !isStaff ? 'History' : heading);
  return Object.entries(groups).map(([heading, all]) => [headingOf(heading), all.filter(({ needs }) => may(needs))]);
}
