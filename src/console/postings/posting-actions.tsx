import { Text, TextInput } from '@mantine/core';
import { Tags, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import { DeleteJobsDocument, type JobFilter, TagJobsDocument } from '../generated/graphql.ts';
import { DialogButton, type Fields } from '../ui/actions.tsx';
import { counted, splitList } from '../ui/format.ts';
import { TAGS_HINT } from './labels.ts';
import { type Selection, SelectionBar } from './selection.tsx';

interface PostingActionsProps {
  selection: Selection<JobFilter> | undefined;
  jobs: readonly { id: string }[];
  /** What finds these postings, if a `JobFilter` does. */
  filter: JobFilter | undefined;
}

/** What can be done to many published postings. */
export function PostingActions({ selection, jobs, filter }: PostingActionsProps): ReactNode {
  const connection = useConnection();
  if (!selection) return null;
  const tag = async ({ text }: Fields): Promise<unknown> => {
    const tags = { add: splitList(text('add')), remove: splitList(text('remove')) };
    const { result } = await connection.mutate(TagJobsDocument, { ...selection.target, ...tags });
    return selection.finish(result, 'tagged');
  };
  return (
    <SelectionBar
      selection={selection}
      ids={jobs.map(({ id }) => id)}
      countWhole={filter && (() => connection.mutate(DeleteJobsDocument, { filter, dryRun: true }))}
    >
      <DialogButton
        label="Tag"
        needs={TagJobsDocument}
        icon={Tags}
        rank="small"
        title={`Tag ${counted(selection.count, 'posting')}`}
        run={tag}
      >
        <TextInput name="add" label="Tags to add" description={TAGS_HINT} data-autofocus />
        <TextInput name="remove" label="Tags to remove" />
      </DialogButton>
      <DialogButton
        label="Delete"
        icon={Trash2}
        rank="small"
        isDangerous
        title={`Delete ${counted(selection.count, 'posting')}?`}
        run={async () =>
          selection.finish((await connection.mutate(DeleteJobsDocument, selection.target)).result, 'deleted')
        }
      >
        <Text>No copies are kept, so they cannot be relisted.</Text>
      </DialogButton>
    </SelectionBar>
  );
}
