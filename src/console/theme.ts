import { type CSSVariablesResolver, createTheme } from '@mantine/core';

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  fontSizes: { md: '0.875rem', sm: '0.875rem', xs: '0.8125rem' },
  headings: {
    fontWeight: '620',
    sizes: { h1: { fontSize: '1.5rem', lineHeight: '1.3' }, h2: { fontSize: '0.9375rem', lineHeight: '1.4' } },
  },
  primaryColor: 'green',
  primaryShade: 7,
  defaultRadius: 'md',
  respectReducedMotion: true,
  cursorType: 'pointer',
  black: '#111827',
  // biome-ignore format: one scale a line
  colors: {
    green: ['#ecfdf5', '#d1fae5', '#a7f3d0', '#6ee7b7', '#34d399', '#10b981', '#059669', '#047857', '#065f46', '#064e3b'],
    red: ['#fef2f2', '#fee2e2', '#fecaca', '#fca5a5', '#f87171', '#ef4444', '#dc2626', '#c81e1e', '#991b1b', '#7f1d1d'],
    dark: ['#e5e9f0', '#b9c1cf', '#98a2b3', '#8590a3', '#2e3746', '#262e3b', '#1b222d', '#141a23', '#0e131a', '#090c11'],
  },
  components: {
    Modal: { defaultProps: { padding: 'lg', radius: 'lg', closeButtonProps: { 'aria-label': 'Close' } } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] } },
  },
});

/** The library's own greys and reds are too faint for WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: { '--mantine-color-dimmed': '#5b6576', '--mantine-color-placeholder': '#6b7484' },
  dark: { '--mantine-color-error': '#f87171' },
});
