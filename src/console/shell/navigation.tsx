import { Braces } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { type Section, useSections } from './sections.ts';

export function Navigation({ onNavigate }: { onNavigate(): void }): ReactNode {
  const groups = useSections();
  const section = useLocation()[0].replace(/^\/repositories/, '/accounts');
  const linkTo = ({ name, href, icon: Icon }: Section): ReactNode => {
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
      {groups.map(([heading, sections]) => (
        <div key={heading}>
          {heading && sections.length > 0 && <div className="nav-heading">{heading}</div>}
          {sections.map(linkTo)}
        </div>
      ))}
      <a href="/graphql" target="_blank" rel="noreferrer" className="nav-link" data-tone="plain">
        <Braces size={17} />
        API explorer
      </a>
    </>
  );
}
