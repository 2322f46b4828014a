import {
  Braces,
  BriefcaseBusiness,
  Building2,
  CalendarClock,
  Flag,
  Globe,
  History,
  LayoutDashboard,
  ListOrdered,
  type LucideIcon,
  Rss,
  ScrollText,
  Upload,
  Webhook,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { isLockedOut, useViewer } from '../api/viewer.ts';

interface Entry {
  name: string;
  href: string;
  icon: LucideIcon;
  isShown: boolean;
}

export function Navigation({ onNavigate }: { onNavigate(): void }): ReactNode {
  const viewer = useViewer();
  const { isAdmin } = viewer;
  const isUnlocked = !isLockedOut(viewer);
  const section = useLocation()[0].replace(/^\/repositories/, '/accounts');
  const groups: Record<string, Entry[]> = {
    '': [
      { name: 'Overview', href: '/', icon: LayoutDashboard, isShown: isAdmin },
      { name: isAdmin ? 'Accounts' : 'Account', href: '/accounts', icon: Building2, isShown: true },
      { name: 'Queues', href: '/queues', icon: ListOrdered, isShown: true },
    ],
    'Job board': [
      { name: 'Postings', href: '/postings', icon: BriefcaseBusiness, isShown: isUnlocked },
      { name: 'Removal log', href: '/removals', icon: History, isShown: isUnlocked },
      { name: 'Sites', href: '/sites', icon: Globe, isShown: isAdmin },
      { name: 'Reports', href: '/reports', icon: Flag, isShown: isAdmin },
    ],
    'In and out': [
      { name: 'Feeds', href: '/feeds', icon: Rss, isShown: isAdmin },
      { name: 'Import', href: '/import', icon: Upload, isShown: isUnlocked },
      { name: 'Webhooks', href: '/webhooks', icon: Webhook, isShown: isAdmin },
    ],
    Server: [
      { name: 'Schedules', href: '/schedules', icon: CalendarClock, isShown: isAdmin },
      { name: 'Audit log', href: '/audit', icon: ScrollText, isShown: isAdmin },
    ],
  };

  const linkTo = ({ name, href, icon: Icon }: Entry): ReactNode => {
    const isCurrent = section === href || section.startsWith(`${href}/`);
    return (
      <Link
        key={href}
        href={href}
        className="nav-link"
        data-tone={isCurrent ? 'good' : 'plain'}
        aria-current={isCurrent ? 'page' : undefined}
        onClick={onNavigate}
      >
        <Icon size={17} />
        {name}
      </Link>
    );
  };
  return (
    <>
      {Object.entries(groups).map(([heading, entries]) => {
        const shown = entries.filter(({ isShown }) => isShown);
        return (
          <div key={heading}>
            {heading && shown.length > 0 && <div className="nav-heading">{heading}</div>}
            {shown.map(linkTo)}
          </div>
        );
      })}
      <a href="/graphql" target="_blank" rel="noreferrer" className="nav-link" data-tone="plain">
        <Braces size={17} />
        API explorer
      </a>
    </>
  );
}
