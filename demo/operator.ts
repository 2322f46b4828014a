import { randomBytes } from 'node:crypto';
import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print } from 'graphql';
import { DAY } from '../src/clock.ts';
import * as ops from './generated/graphql.ts';
import { inventVacancy } from './made-up.ts';

/** The demo's hand on the server. It uses the public API, as any client would. */
export class Operator {
  constructor(
    readonly url: string,
    readonly token: string,
  ) {}

  async run<Data, Variables>(
    operation: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Data> {
    const body = JSON.stringify({ query: print(operation), variables });
    const reply = await this.send('POST', '/graphql', body, 'application/json');
    const { data, errors } = JSON.parse(reply);
    if (errors) throw new Error(errors[0].message);
    return data;
  }

  async createAccount(name: string): Promise<string> {
    return (await this.run(ops.CreateAccountDocument, { name })).createAccount.id;
  }

  async post(accountId: string, company: string, input: Partial<ops.CreateJobInput>): Promise<string> {
    const job = { accountId, ...inventVacancy(company), ...input };
    return (await this.run(ops.CreateJobDocument, { input: job })).createJob.id;
  }

  /** Direct postings, as an employer would write them. */
  postAds(accountId: string, company: string, count: number): Promise<string[]> {
    const ad = (index: number): Partial<ops.CreateJobInput> => ({
      postedAt: new Date(Date.now() - (index * DAY) / 3).toISOString(),
      expiresAt: new Date(Date.now() + (3 + 2 * index) * DAY).toISOString(),
    });
    return Promise.all(Array.from({ length: count }, (_, index) => this.post(accountId, company, ad(index))));
  }

  async createCvStore(accountId: string): Promise<string> {
    const input = { accountId, namespace: 'hiring', name: 'applications' };
    return (await this.run(ops.CreateRepositoryDocument, { input })).createRepository.id;
  }

  /** Uploading them again leaves the earlier versions for a gc. */
  async uploadCvs(repositoryId: string, count: number): Promise<void> {
    for (let applicant = 1; applicant <= count; applicant++) {
      const path = `/repositories/${repositoryId}/files/applicants/${4400 + applicant}/cv.pdf`;
      await this.send('PUT', path, randomBytes(60_000 + 9_700 * applicant), 'application/pdf');
    }
  }

  private async send(method: string, path: string, body: RequestInit['body'], type: string): Promise<string> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': type };
    const response = await fetch(`${this.url}${path}`, { method, headers, body });
    const reply = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${reply}`);
    return reply;
  }
}
