/**
 * How one language says that a job is closed. Each entry is a regular expression over text in lower case, without
 * accents and with straight apostrophes. A name in braces, such as {job}, stands for that entry or a {date}.
 */
export interface Language {
  /** Words for a job or its advertisement. */
  noun: string[];
  /** Those, and vaguer ones that mean a job only on a page that shows nothing else. */
  anyNoun: string[];
  /** Ways to point at the job of this page: "the position you are looking for". */
  job: string[];
  /** What follows {job} in a notice: "has been filled". */
  closed: string[];
  /** Notices about {job} in any other word order. */
  statements: string[];
  /** Notices that do not point at this job, and so also serve as badges on other jobs: "Position filled". */
  labels: string[];
  /** What makes a statement of a label, wherever it is put in: "for this job". */
  forJob: string[];
  /** Single words that mean something only next to the job's title: "Expired". */
  statuses: string[];
  /** "Job not found", which an application also shows before it has loaded the job. */
  jobMissing: string[];
  pageMissing: string[];
  /** What may come before a notice: apologies, thanks and "Note". */
  leads: string[];
  /** What may follow a notice without changing its meaning: "at this time". */
  fillers: string[];
  /** Words that start a further clause. */
  conjunctions: string[];
  /** Words that make a sentence a condition, a plan or a story, not a notice. */
  conditions: string[];
  /** Words, in a notice or beside it, that take it back or limit it to some visitors or some time. */
  caveats: string[];
  /** Words in what usually follows a notice, besides `navigation`: thanks, or a pointer to other jobs. */
  sequels: string[];
  /** Titles of pages that list jobs, besides those with a `navigation` word. */
  listTitles: string[];
  /** Headings above the facts of this job. */
  factTitles: string[];
  /** Headings above other jobs. */
  otherJobs: string[];
  /** Words in links that lead to a list or a service, not to one other job. */
  navigation: string[];
  /** Words on the control, or in the heading, for applying. */
  apply: string[];
  /** What an applicant is asked to send. */
  cv: string[];
  /** The name of the field that holds one of the `statuses`. */
  statusField: string[];
  /** Values that show that the text before them was only a field's name. */
  negatives: string[];
}
