import { useLocalStorage } from '@mantine/hooks';

/** What this browser remembers of the overview. It holds no name or id, so it may outlast a session and a purge. */
export function useRemembered<Value>(name: string, first: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useLocalStorage({
    key: `stillopen.overview.${name}`,
    defaultValue: first,
    getInitialValueInEffect: false,
  });
  return [value, setValue];
}
