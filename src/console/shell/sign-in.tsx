import { Button, Center, Code, Stack, Text, TextInput, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import logo from '../logo.svg';

export function SignIn({ wasRefused, onSubmit }: { wasRefused: boolean; onSubmit(token: string): void }): ReactNode {
  useDocumentTitle('Sign in · StillOpen');
  const [text, setText] = useState('');
  return (
    <Center component="main" mih="90dvh" p="md">
      <Stack w={380} maw="100%" align="center" gap="lg">
        <img src={logo} alt="" width={48} height={48} />
        <Title>Sign in to StillOpen</Title>
        <form
          className="panel"
          style={{ width: '100%' }}
          onSubmit={(event) => {
            event.preventDefault();
            onSubmit(text.trim().replace(/^Bearer\s+/i, ''));
          }}
        >
          <Stack p="lg">
            <TextInput
              label="Token"
              type="password"
              autoComplete="current-password"
              autoFocus
              required
              withAsterisk={false}
              pattern="[ -~]+"
              title="A token has only ASCII letters, digits and signs."
              value={text}
              onChange={({ target }) => setText(target.value)}
              error={
                wasRefused && !text && 'The server does not know that token, or it has been revoked or has expired.'
              }
            />
            <Button type="submit">Sign in</Button>
          </Stack>
        </form>
        <Text c="dimmed" size="xs" ta="center">
          The admin token is the <Code>ADMIN_TOKEN</Code> setting or, without one, the file <Code>admin-token</Code> in
          the data directory. A staff or account token shows what its scopes allow.
        </Text>
      </Stack>
    </Center>
  );
}
