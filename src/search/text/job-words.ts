import { queryWords } from './words.ts';

/** Each group's words mean the same in a job ad. `SEARCH_SYNONYMS` is written the same way. */
const BUILT_IN = `
  sr, snr, senior; jr, jnr, junior; mgr, manager; asst, assistant; dev, developer; engr, engineer; vp, vice president;
  rn, registered nurse; lpn, lvn, licensed practical nurse; cna, certified nursing assistant; np, nurse practitioner;
  hca, healthcare assistant; hr, human resources; qa, quality assurance; pm, product manager; pm, project manager;
  ml, machine learning; ai, artificial intelligence; bi, business intelligence; ux, user experience; ui, user interface;
  swe, software engineer; sre, site reliability engineer; dba, database administrator; sysadmin, system administrator;
  sdr, sales development representative; bdr, business development representative; csm, customer success manager;
  cto, chief technology officer; cfo, chief financial officer; ceo, chief executive officer; hgv, lgv;
  lawyer, attorney, solicitor;
  js, javascript; k8s, kubernetes; postgres, postgresql; .net, dotnet; remote, wfh, work from home, home office`;

/** They help a posting to rank, but it need not have them. */
export const FILLERS: ReadonlySet<string> = new Set(
  'job jobs vacancies openings stellenangebote in at near me for of the and with'.split(' '),
);
/** As the whole text, these ask for everything. */
export const ANY_JOB = /^(jobs?|all jobs|jobs near me)$/;
/** A description that has one of these often says that the job is not. */
export const WORKPLACES: ReadonlySet<string> = new Set(['remote', 'hybrid', 'onsite', 'on site']);

export class Synonyms {
  private readonly byPhrase = new Map<string, string[][]>();

  constructor(more = '') {
    for (const group of `${BUILT_IN};${more}`.split(';')) {
      const phrases = group
        .split(',')
        .map(queryWords)
        .filter(({ length }) => length > 0);
      for (const phrase of phrases)
        this.byPhrase.set(phrase.join(' '), [
          ...this.of(phrase.join(' ')),
          ...phrases.filter((other) => other !== phrase),
        ]);
    }
  }

  /** `phrase` is words with a space between them. */
  of(phrase: string): readonly string[][] {
    return this.byPhrase.get(phrase) ?? [];
  }
}
