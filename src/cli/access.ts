import { type Command, InvalidArgumentError, Option } from 'commander';
import { ACCOUNT_SCOPES, isAccountScope, SCOPES, type Scope } from '../access/scopes.ts';
import type { ListFlags } from './access-output.ts';
import type { NewTokenFlags } from './tokens.ts';

const accounts = (): Promise<typeof import('./accounts.ts')> => import('./accounts.ts');
const tokens = (): Promise<typeof import('./tokens.ts')> => import('./tokens.ts');

const SCOPE_HELP = `
Scopes of any token:  ${ACCOUNT_SCOPES.join(', ')}
For staff only:       ${SCOPES.filter((scope) => !isAccountScope(scope)).join(', ')}`;

function scopeList(list: string, earlier: Scope[] = []): Scope[] {
  const names = list
    .toUpperCase()
    .replaceAll('-', '_')
    .split(/[\s,]+/)
    .filter(Boolean);
  const unknown = names.find((name) => !SCOPES.includes(name as Scope));
  if (unknown) throw new InvalidArgumentError(`There is no scope ${unknown}.`);
  return [...earlier, ...(names as Scope[])];
}

function subcommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .option('--json', 'print the result as JSON')
    .option('--url <url>', 'the server to use (default: the one at HOST and PORT, or else the database itself)');
}

function withHolder(command: Command): Command {
  return command
    .option('--account <id or name>', "an account's token")
    .addOption(new Option('--staff', 'a staff token, whose scopes hold in every account').conflicts('account'));
}

export function addAccessCommands(program: Command): void {
  const account = program.command('accounts').description('make and list accounts');
  subcommand(account, 'add', 'make an account, and print its id')
    .alias('create')
    .argument('<name>', "an employer's name, or one for the jobs that you gather")
    .action(async (name: string, flags: ListFlags) => (await accounts()).addAccount(name, flags));
  subcommand(account, 'list', 'list accounts, newest first')
    .argument('[name]', 'only those with this in their name')
    .action(async (name: string | undefined, flags: ListFlags) => (await accounts()).listAccounts(name, flags));

  const token = program.command('tokens').description('make, list and revoke account and staff tokens');
  withHolder(subcommand(token, 'add', 'make a token, and print its secret'))
    .alias('create')
    .requiredOption('--name <name>', 'who or what it is for, as the audit log will show')
    .requiredOption('--scopes <list>', 'what it may do, such as read,postings', scopeList)
    .option('--expires <date>', "its last day, or a time, in the server's TIME_ZONE (default: never)")
    .addHelpText('after', SCOPE_HELP)
    .action(async (flags: NewTokenFlags) => (await tokens()).addToken(flags));
  withHolder(subcommand(token, 'list', 'list tokens, newest first')).action(async (flags: NewTokenFlags) =>
    (await tokens()).listTokens(flags),
  );
  subcommand(token, 'revoke', 'stop a token at once')
    .argument('<id>', "the token's id, as the list shows it")
    .action(async (id: string, flags: ListFlags) => (await tokens()).revokeToken(id, flags));
}
