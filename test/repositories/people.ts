import { strFromU8, unzipSync } from 'fflate';
import { type Settings, startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';

export const PROOF = '{ id kind accountId files bytes sharedFiles finishedAt errorCode }';

export async function serverWithRepository(settings: Settings = {}) {
  const server = await startApp(settings);
  const account = await server.admin.createAccount();
  const id = await server.admin.createRepository(account, { name: 'cvs' });
  return { ...server, account, id };
}

export async function uploadLink(client: Client, input: object): Promise<string> {
  const query = 'mutation ($input: UploadLinkInput!) { createUploadLink(input: $input) { url } }';
  return (await client.run(query, { input })).createUploadLink.url;
}

export async function downloadLink(client: Client, input: object): Promise<string> {
  const query = 'mutation ($input: DownloadLinkInput!) { createDownloadLink(input: $input) { url } }';
  return (await client.run(query, { input })).createDownloadLink.url;
}

export async function eraseSubject(client: Client, subject: string) {
  return (await client.run(`mutation ($subject: String!) { eraseSubject(subject: $subject) ${PROOF} }`, { subject }))
    .eraseSubject;
}

export async function pathsIn(client: Client, id: string): Promise<string[]> {
  const { repository } = await client.run(
    'query ($id: ID!) { repository(id: $id) { files(first: 100) { nodes { path } } } }',
    { id },
  );
  return repository.files.nodes.map(({ path }: { path: string }) => path);
}

export function formWith(...files: [content: string | Buffer, name: string, type?: string][]) {
  const form = new FormData();
  form.append('before', 'a field');
  for (const [content, name, type] of files) form.append('cv', new Blob([content as string], { type }), name);
  form.append('after', 'another');
  return form;
}

/** An archive's entries as text, read by another library than the one that wrote it. */
export async function unzipped(response: Response): Promise<Record<string, string>> {
  const entries = unzipSync(new Uint8Array(await response.arrayBuffer()));
  return Object.fromEntries(Object.entries(entries).map(([name, bytes]) => [name, strFromU8(bytes)]));
}
