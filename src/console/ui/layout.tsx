import { Box, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { ChevronLeft } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import { lastVisitTo } from './way-back.ts';

interface Headed {
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

interface PageProps extends Headed {
  title: string;
  status?: ReactNode;
  parent?: { name: string; href: string };
}

export function Page({ title, status, parent, about, actions, children }: PageProps): ReactNode {
  useDocumentTitle(`${title} · StillOpen`);
  const back = parent && lastVisitTo(parent.href);
  return (
    <Stack gap="lg">
      <Group justify="space-between" align="end">
        <Box flex="1 1 320px" miw={0}>
          {back && (
            <Group gap={2} c="dimmed" fz="xs" mb={4} ml={-4}>
              <ChevronLeft size={14} />
              <Link href={back.href} state={back.state} className="link">
                {parent.name}
              </Link>
            </Group>
          )}
          <Group gap="sm">
            <Title>{title}</Title>
            {status}
          </Group>
          {about && (
            <Text c="dimmed" mt={2}>
              {about}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}

export function Panel({ title, about, actions, children }: Headed & { title?: string }): ReactNode {
  return (
    <section className="panel" aria-label={title}>
      {title && (
        <Group className="strip" justify="space-between" mih={55} gap="xs">
          <div>
            <Title order={2}>{title}</Title>
            {about && <Aside>{about}</Aside>}
          </div>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
      )}
      {children}
    </section>
  );
}

/** A panel's row of filters. */
export function Filters({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group className="strip" gap="xs">
      {children}
    </Group>
  );
}

/** A quiet second line. */
export function Aside({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text component="div" size="xs" c="dimmed">
      {children}
    </Text>
  );
}

interface FigureProps {
  name: string;
  value: string;
  note?: string;
  href?: string;
}

export function Figure({ name, value, note, href }: FigureProps): ReactNode {
  const content = (
    <>
      <Aside>{name}</Aside>
      <strong>{value}</strong>
      {note && <Aside>{note}</Aside>}
    </>
  );
  return href ? (
    <Link href={href} className="panel figure">
      {content}
    </Link>
  ) : (
    <div className="panel figure">{content}</div>
  );
}

/** Names and values. Those without a value are left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(of)
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
