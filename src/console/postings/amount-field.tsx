import { TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { readAmount, unmistakably } from './amount.ts';

interface AmountFieldProps {
  name: string;
  label: string;
  defaultValue: string;
}

/** Says how it reads whatever is more than digits. A number field would drop the k of 45k without a word. */
export function AmountField(props: AmountFieldProps): ReactNode {
  const [text, setText] = useState(props.defaultValue);
  const amount = /^\d*$/.test(text) ? undefined : readAmount(text);
  return (
    <TextInput
      {...props}
      maxLength={30}
      description={amount !== undefined && `Read as ${unmistakably(amount)}`}
      descriptionProps={{ role: 'status' }}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      onChange={({ target }) => setText(target.value)}
    />
  );
}
