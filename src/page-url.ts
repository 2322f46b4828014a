/** A posting's page on the board's own site, by the `JOB_PAGE_URL` template. */
export function jobPageUrl(template: string, id: string): string {
  return new URL(template.replaceAll('{id}', id)).href;
}
