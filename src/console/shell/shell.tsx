import {
  ActionIcon,
  AppShell,
  Box,
  Burger,
  Group,
  Text,
  Tooltip,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { useDidUpdate, useDisclosure, useMediaQuery } from '@mantine/hooks';
import { LogOut, type LucideIcon, Moon, Sun, Unplug } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import { useLink } from '../api/hooks.ts';
import { useViewer } from '../api/viewer.ts';
import logo from '../logo.svg';
import { Notice, Status } from '../ui/states.tsx';
import { useVisitLog } from '../ui/way-back.ts';
import { CrashGuard } from './crash-guard.tsx';
import { Navigation } from './navigation.tsx';
import { Views } from './views.tsx';

const LINK_STATUS = {
  connecting: <Status>Connecting</Status>,
  live: <Status tone="good">Live</Status>,
  lost: <Status tone="warn">Offline</Status>,
};

export function Shell({ onSignOut }: { onSignOut(): void }): ReactNode {
  const { account, name } = useViewer();
  const link = useLink();
  const [path] = useLocation();
  const [isMenuOpen, menu] = useDisclosure();
  const isNarrow = useMediaQuery('(width < 48em)', false, { getInitialValueInEffect: false });
  const { toggleColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme() === 'dark';
  useVisitLog();
  const main = useRef<HTMLElement>(null);
  // A new view starts at its top, for the eye and for the keyboard.
  useDidUpdate(() => {
    window.scrollTo(0, 0);
    if (document.activeElement?.role !== 'tab') main.current?.focus({ preventScroll: true });
  }, [path]);

  const brand = (
    <Group justify="space-between" flex={1} wrap="nowrap" gap={0}>
      <Group renderRoot={(props) => <Link href="/" {...props} />} gap={9} td="none" c="inherit" wrap="nowrap">
        <img src={logo} alt="" width={26} height={26} />
        <Text span fw={650} fz={16} lts="-0.02em">
          StillOpen
        </Text>
      </Group>
      <span role="status">{LINK_STATUS[link]}</span>
    </Group>
  );
  return (
    <AppShell
      header={{ height: isNarrow ? 54 : 0 }}
      navbar={{ width: 240, breakpoint: 'sm', collapsed: { mobile: !isMenuOpen } }}
      padding={{ base: 'md', md: 'xl' }}
      transitionDuration={0}
    >
      <a href="#main" className="skip-link">
        Skip to content
      </a>
      {isNarrow && (
        <AppShell.Header component={Group} px="md">
          <Burger size="sm" opened={isMenuOpen} onClick={menu.toggle} aria-label="Menu" aria-expanded={isMenuOpen} />
          {brand}
        </AppShell.Header>
      )}
      <AppShell.Navbar inert={isNarrow && !isMenuOpen} style={{ borderColor: 'var(--line)' }}>
        {!isNarrow && <Group p="md">{brand}</Group>}
        <Box flex={1} px="sm" py={4} style={{ overflowY: 'auto' }}>
          <Navigation onNavigate={menu.close} />
        </Box>
        <Group gap={2} p="sm" pl={22} wrap="nowrap" style={{ borderTop: '1px solid var(--line)' }}>
          <Box flex={1} miw={0}>
            <Text fw={540} truncate>
              <Link href="/token" className="link" title="What this token may do" onClick={menu.close}>
                {name ?? 'Admin'}
              </Link>
            </Text>
            {account && (
              <Text size="xs" c="dimmed" truncate>
                {account.name}
              </Text>
            )}
          </Box>
          <Tool label={isDark ? 'Light theme' : 'Dark theme'} icon={isDark ? Sun : Moon} onClick={toggleColorScheme} />
          <Tool label="Sign out" icon={LogOut} onClick={onSignOut} />
        </Group>
      </AppShell.Navbar>
      <AppShell.Main id="main" ref={main} tabIndex={-1}>
        <Box maw={1240} mx="auto">
          {link === 'lost' && (
            <Box mb="lg">
              <Notice tone="warn" icon={Unplug} title="Reconnecting to the server">
                What you see may be out of date until it is back.
              </Notice>
            </Box>
          )}
          <CrashGuard key={path.split('/')[1]}>
            <Views />
          </CrashGuard>
        </Box>
      </AppShell.Main>
    </AppShell>
  );
}

function Tool({ label, icon: Icon, onClick }: { label: string; icon: LucideIcon; onClick(): void }): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon variant="subtle" color="gray" size="lg" aria-label={label} onClick={onClick}>
        <Icon size={17} />
      </ActionIcon>
    </Tooltip>
  );
}
