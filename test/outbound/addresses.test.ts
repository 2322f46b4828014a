import { expect, test } from 'vitest';
import { AddressGuard } from '../../src/outbound/addresses.ts';

test.each(
  `127.0.0.1 127.255.0.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.0.7 100.64.0.1 198.18.0.1
   224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1
   ::7f00:1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1:: 2001::1 2001:db8::1 nonsense`.split(/\s+/),
)('%s is refused', (address) => {
  expect(new AddressGuard([]).permits(address)).toBe(false);
});

test.each(['11.0.0.1', '172.32.0.1', '2a00::1', '::ffff:11.0.0.1', '64:ff9b::11.0.0.1'])('%s is public', (address) => {
  expect(new AddressGuard([]).permits(address)).toBe(true);
});

test('listed ranges and bare addresses are permitted, and nothing beside them', () => {
  const guard = new AddressGuard(['10.1.0.0/16', '127.0.0.1', 'fd00::/8']);
  const listed = ['10.1.9.9', '127.0.0.1', '::ffff:127.0.0.1', 'fd00::5'];
  expect([...listed, '10.2.0.1', '127.0.0.2', '::1'].filter((address) => guard.permits(address))).toEqual(listed);
});
