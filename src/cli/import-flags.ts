import { type FileHandle, open } from 'node:fs/promises';
import { messageOf, SetupError } from '../errors.ts';
import { splitKeywords } from '../feeds/reading/keywords.ts';

/** The flags that `import` and `feeds add` share. The server checks their values. */
export interface SharedFlags {
  url?: string;
  account?: string;
  keywords?: string;
  column?: string[];
  ignore?: string[];
  company?: string;
  defaultCountry?: string;
  encoding?: string;
}

export function keywordsOf({ keywords }: SharedFlags): string[] | undefined {
  return keywords === undefined ? undefined : splitKeywords(keywords);
}

export function columnsOf({ column }: SharedFlags): Record<string, string> | undefined {
  const pairs = column?.map((pair) => {
    const parts = /^([^=]+)=(.*)$/s.exec(pair);
    if (!parts) throw new SetupError(`--column takes a field and its header, such as title=Stelle, not "${pair}".`);
    return parts.slice(1);
  });
  return pairs && Object.fromEntries(pairs);
}

export async function openFile(path: string): Promise<FileHandle> {
  if (/^https?:\/\//i.test(path)) throw new SetupError(`${path} is a URL. Add it with: stillopen feeds add URL`);
  const file = await open(path).catch((error: unknown) => {
    throw new SetupError(`Cannot read the file: ${messageOf(error)}`);
  });
  if (!(await file.stat()).isDirectory()) return file;
  await file.close();
  throw new SetupError(`${path} is a folder, not a file.`);
}
