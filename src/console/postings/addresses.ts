const HOST = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]|$)/u;
const EMAIL = /^[^\s@:/]+@[^\s@/]+\.\w+$/;

/** People leave out the scheme of a web address. */
export function withScheme(address: string): string {
  return HOST.test(address) ? `https://${address}` : address;
}

/** What a link in a description is given for a typed address. Undefined for one that the server would not keep. */
export function linkTarget(address: string): string | undefined {
  const target = EMAIL.test(address) ? `mailto:${address}` : withScheme(address);
  return /^(https?:\/\/.|mailto:.|tel:.|[/#])/i.test(target) ? target : undefined;
}
