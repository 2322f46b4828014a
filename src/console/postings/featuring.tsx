import { Text } from '@mantine/core';
import { Star, StarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import { FeatureJobDocument, type PostingDetailFragment } from '../generated/graphql.ts';
import { ActionButton, DialogButton } from '../ui/actions.tsx';
import { LastDay } from './closing-date.tsx';

export function Featuring({ job: { id, title, isFeatured } }: { job: PostingDetailFragment }): ReactNode {
  const connection = useConnection();
  const feature = async (until: string | null): Promise<string> => {
    await connection.mutate(FeatureJobDocument, { id, until });
    return until ? `${title} is featured.` : `${title} is no longer featured.`;
  };
  if (isFeatured)
    return <ActionButton label="Stop featuring" needs={FeatureJobDocument} icon={StarOff} run={() => feature(null)} />;
  return (
    <DialogButton
      label="Feature"
      needs={FeatureJobDocument}
      icon={Star}
      title={`Feature ${title}?`}
      run={(fields) => feature(fields.text('until'))}
    >
      <Text>It comes first in every list and search that has it, unless that is sorted otherwise.</Text>
      <LastDay name="until" label="Last day" required data-autofocus />
    </DialogButton>
  );
}
