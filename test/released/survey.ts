/** Reads back everything that `scripts/record-release.ts` stores. Its reply from the released program is recorded. */
export const SURVEY = `{
  jobs { nodes {
    id accountId externalId originType title company location workplaceType employmentType salaryMin salaryMax
    salaryCurrency salaryPeriod description applyUrl sourceUrl postedAt expiresAt tags metadata createdAt updatedAt
  } }
  byWord: jobs(filter: { text: "sourdough" }) { nodes { id } }
  byFilter: jobs(filter: { text: "nurse", location: "zurich", tags: ["nights"] }) { nodes { id } }
  accounts(first: 5) { nodes {
    id name createdAt postingCount usedBytes gates { heldBy reason } tokens(first: 3) { nodes { id name } }
    repositories(first: 3, includeDeleted: true) { nodes { id name deletedAt files(first: 3) { nodes { path size } } } }
  } }
  feeds { nodes { id url company intervalMinutes isPaused lastSuccessAt } }
  reports { nodes { id jobId jobTitle reason message } }
  removalLog { nodes { jobId reason evidence title canRelist } }
  purges { nodes { id state } }
  webhookEndpoints { nodes { id url eventTypes } }
  sourceSites(onlyHeld: true) { nodes { site pausedAt } }
  events(first: 100) { nodes { id type } }
  auditLog(first: 100) { nodes { id action } }
}`;

export const IMPORTED_CSV =
  'id,title,company,description\n1,Baker,Fernhill,Sourdough and rye\n2,Porter,Fernhill,Lifting\n';

/** The name of the account that holds most of the content. It stands in that content too. */
export const OWNER = 'Quokkamere';
