import { needs } from '../access/rules.ts';
import { badInput } from '../errors.ts';
import { splitKeywords } from '../feeds/reading/keywords.ts';
import { charsetOf } from '../feeds/reading/syntax/text.ts';
import { bodyOf } from '../request-body.ts';
import { type Route, sendJson } from './route.ts';

const COLUMN = 'column.';

/** Unknown names are passed on to be refused: a misspelt `dryRun` must not import. */
function optionsIn(query: URLSearchParams): Record<string, unknown> {
  const given = [...query];
  const columns = given.filter(([name]) => name.startsWith(COLUMN));
  const keywords = query.getAll('keywords').flatMap(splitKeywords);
  const { originType, ...others } = Object.fromEntries(given.filter(([name]) => !name.startsWith(COLUMN)));
  return {
    origin: originType,
    ...others,
    keywords,
    ignore: query.getAll('ignore'),
    columns: Object.fromEntries(columns.map(([name, header]) => [name.slice(COLUMN.length), header])),
  };
}

export const importRoutes: Route[] = [
  {
    method: 'POST',
    path: /^\/accounts\/([^/]+)\/imports$/,
    access: needs('POSTINGS'),
    allowsAnyOrigin: true,
    async handle({ request, response, params: [accountId = ''], query, actor, services }) {
      const contentType = request.headers['content-type'];
      if (/^multipart\//i.test(contentType ?? '')) {
        throw badInput('Send the file itself as the body, not a form. With curl, use --data-binary @FILE.');
      }
      if (query.has('columns'))
        throw badInput('Give each column as a parameter of its own, such as column.title=Stelle.');
      const upload = {
        bytes: bodyOf(request),
        declaredSize: Number(request.headers['content-length'] ?? 0),
        charset: charsetOf(contentType),
      };
      sendJson(response, 200, await services.imports.import(actor, accountId, upload, optionsIn(query)));
    },
  },
];
