import type { CodegenConfig } from '@graphql-codegen/cli';

const options = {
  preset: 'client',
  presetConfig: { fragmentMasking: false },
  config: {
    scalars: { ID: 'string', DateTime: 'string', DateInput: 'string', ByteCount: 'number', JSON: 'unknown' },
    enumsAsTypes: true,
    useTypeImports: true,
  },
} as const;

const config: CodegenConfig = {
  schema: 'schema.graphql',
  generates: {
    'test/support/generated/': { ...options, documents: 'test/**/*.graphql' },
    'demo/generated/': { ...options, documents: 'demo/*.graphql' },
    'examples/board/generated/': {
      ...options,
      config: { ...options.config, documentMode: 'string' },
      documents: 'examples/board/*.graphql',
    },
    'src/console/generated/': { ...options, documents: 'src/console/**/*.graphql' },
  },
};

export default config;
