import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.css';
import '@mantine/charts/styles.css';
import './styles.css';
import { MantineProvider } from '@mantine/core';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { Session } from './shell/session.tsx';
import { cssVariables, theme } from './theme.ts';
import { keepFocus } from './ui/focus.ts';
import { dropRepeatedPresses } from './ui/one-action.ts';

const nonce = document.getElementById('style-nonce')?.nonce ?? '';
// The library that locks scrolling behind a dialog looks for the nonce under this name.
Object.assign(globalThis, { __webpack_nonce__: nonce });

dropRepeatedPresses();
keepFocus();

createRoot(document.getElementById('root') as HTMLElement).render(
  <MantineProvider
    theme={theme}
    cssVariablesResolver={cssVariables}
    defaultColorScheme="auto"
    getStyleNonce={() => nonce}
  >
    <Router base="/console">
      <Session />
    </Router>
  </MantineProvider>,
);
