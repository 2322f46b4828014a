import { Text } from '@mantine/core';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import { HandBackJobFieldsDocument, type JobField, type PostingDetailFragment } from '../generated/graphql.ts';
import { DialogButton } from '../ui/actions.tsx';
import { Panel } from '../ui/layout.tsx';
import { Table } from '../ui/table.tsx';

export const FIELDS: Record<JobField, string> = {
  TITLE: 'Title',
  COMPANY: 'Company',
  LOCATION: 'Location and places',
  WORKPLACE_TYPE: 'Workplace',
  EMPLOYMENT_TYPE: 'Employment',
  SALARY: 'Salary',
  DESCRIPTION: 'Description',
  APPLY_URL: 'Apply link',
  SOURCE: 'Source and origin',
  POSTED_AT: 'Date posted',
  EXPIRES_AT: 'Closing date',
  TAGS: 'Tags',
  METADATA: 'Metadata',
};

/** The fields that syncs and imports leave alone. */
export function EditedFields({ job: { id, editedFields } }: { job: PostingDetailFragment }): ReactNode {
  if (!editedFields?.length) return null;
  return (
    <Panel
      title="Edited by hand"
      about="Syncs and imports leave these alone."
      actions={editedFields.length > 1 && <HandBack id={id} fields={editedFields} label="Hand back all" />}
    >
      <Table
        rows={editedFields}
        keyOf={(field) => field}
        isSlim
        columns={[
          { heading: 'Field', cell: (field) => FIELDS[field] },
          {
            heading: 'Actions',
            kind: 'actions',
            cell: (field) => <HandBack id={id} fields={[field]} label="Hand back" />,
          },
        ]}
      />
    </Panel>
  );
}

function HandBack({ id, fields, label }: { id: string; fields: JobField[]; label: string }): ReactNode {
  const connection = useConnection();
  const names = fields.map((field) => FIELDS[field].toLowerCase()).join(', ');
  const run = async (): Promise<string> => {
    await connection.mutate(HandBackJobFieldsDocument, { id, fields });
    return `Handed back: ${names}.`;
  };
  return (
    <DialogButton
      label={label}
      needs="Mutation.handBackJobFields"
      icon={Undo2}
      rank="small"
      title={`Hand back the ${names}?`}
      run={run}
    >
      <Text>
        What was written by hand is replaced with what the feed or file last said, and follows it from then on.
      </Text>
    </DialogButton>
  );
}
