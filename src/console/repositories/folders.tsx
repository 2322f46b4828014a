import { Breadcrumbs, Text, TextInput } from '@mantine/core';
import { FolderInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { DialogButton } from '../ui/actions.tsx';
import { FieldError } from '../ui/field-errors.tsx';

/** A folder is the start of its files' paths: '' at the top, and otherwise it ends in "/". */
export interface Place {
  repositoryId: string;
  folder: string;
}

export function hrefOf({ repositoryId, folder }: Place): string {
  return `/repositories/${repositoryId}${folder && `?folder=${encodeURIComponent(folder.slice(0, -1))}`}`;
}

/** A path in which spaces that a page would hide can be seen, so that no two look alike. */
export function visible(path: string): string {
  return path.replace(/\s+/g, (spaces, at: number) => {
    const isAtEdge = [path[at - 1], path[at + spaces.length]].some((beside) => !beside || beside === '/');
    return spaces === ' ' && !isAtEdge ? spaces : '␣'.repeat(spaces.length);
  });
}

/** What was meant by a typed folder: no stray spaces or slashes. */
export function tidied(typed: string): string {
  const names = typed.split('/').map((name) => name.replace(/\s+/g, ' ').trim());
  return names.flatMap((name) => (name ? `${name}/` : [])).join('');
}

export function Trail({ repositoryId, folder }: Place): ReactNode {
  const ends = [0, ...[...folder.matchAll(/\//g)].map(({ index }) => index + 1)];
  return (
    <Breadcrumbs
      component="nav"
      aria-label="Folder"
      flex="1 1 200px"
      separatorMargin={6}
      styles={{ breadcrumb: { whiteSpace: 'normal', lineHeight: 1.4 } }}
      style={{ flexWrap: 'wrap', rowGap: 6 }}
    >
      {ends.map((end, depth) => {
        const name = depth === 0 ? 'All files' : visible(folder.slice(ends[depth - 1], end - 1));
        return end === folder.length ? (
          <Text key={end} fw={560} aria-current="location">
            {name}
          </Text>
        ) : (
          <Link key={end} href={hrefOf({ repositoryId, folder: folder.slice(0, end) })} className="link">
            {name}
          </Link>
        );
      })}
    </Breadcrumbs>
  );
}

export function GoToFolder({ repositoryId, folder }: Place): ReactNode {
  const [, navigate] = useLocation();
  return (
    <DialogButton
      label="Go to folder"
      icon={FolderInput}
      rank="small"
      title="Go to a folder"
      submit="Go"
      run={async ({ text }) => {
        const wanted = tidied(text('folder'));
        if (/(^|\/)\.\.?\//.test(wanted)) throw new FieldError('folder', 'A folder cannot be "." or "..".');
        navigate(hrefOf({ repositoryId, folder: wanted }));
      }}
    >
      <TextInput
        name="folder"
        label="Folder"
        description="A new one is made when you upload to it."
        placeholder="applicants/4417"
        defaultValue={folder}
        autoComplete="off"
        data-autofocus
      />
    </DialogButton>
  );
}
