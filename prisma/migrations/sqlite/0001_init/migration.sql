-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "epoch" INTEGER NOT NULL DEFAULT 0,
    "gcDueAt" DATETIME,
    "importId" TEXT,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "AccountToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "revokedAt" DATETIME,
    CONSTRAINT "AccountToken_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Gate" (
    "accountId" TEXT NOT NULL,
    "heldBy" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "deadline" DATETIME,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("accountId", "heldBy"),
    CONSTRAINT "Gate_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PurgeRecord" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "shutdowns" INTEGER NOT NULL DEFAULT 0,
    "found" JSONB,
    "report" JSONB,
    "error" TEXT,
    "requestedAt" DATETIME NOT NULL,
    "finishedAt" DATETIME
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "actor" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "accountId" TEXT,
    "subjectId" TEXT,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Event" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "accountId" TEXT,
    "subjectId" TEXT NOT NULL,
    "data" JSONB NOT NULL,
    "content" JSONB,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "EventHorizon" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "clearedSeq" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "ExpiryNotice" (
    "postingId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,

    PRIMARY KEY ("expiresAt", "postingId")
);

-- CreateTable
CREATE TABLE "Feed" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "urlKey" TEXT NOT NULL,
    "options" JSONB NOT NULL,
    "intervalMinutes" INTEGER NOT NULL,
    "isPaused" BOOLEAN NOT NULL,
    "revision" INTEGER NOT NULL,
    "nextSyncAt" DATETIME NOT NULL,
    "lastSyncAt" DATETIME,
    "lastSuccessAt" DATETIME,
    "lastReadAt" DATETIME,
    "lastReport" JSONB,
    "lastError" TEXT,
    "failureCount" INTEGER NOT NULL DEFAULT 0,
    "etag" TEXT,
    "lastModified" TEXT,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Departure" (
    "postingId" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "importKey" TEXT,
    "sourceKey" TEXT,
    "contentHash" TEXT,
    "revision" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "removedAt" DATETIME NOT NULL,
    "checkDueAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "RemovalCount" (
    "hour" DATETIME NOT NULL,
    "reason" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("hour", "reason")
);

-- CreateTable
CREATE TABLE "JobPosting" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "externalId" TEXT,
    "originType" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "company" TEXT,
    "location" TEXT,
    "locationKey" TEXT,
    "workplaceType" TEXT,
    "employmentType" TEXT,
    "salaryMin" REAL,
    "salaryMax" REAL,
    "salaryCurrency" TEXT,
    "salaryPeriod" TEXT,
    "applyUrl" TEXT,
    "sourceUrl" TEXT,
    "postedAt" DATETIME NOT NULL,
    "expiresAt" DATETIME,
    "tags" JSONB NOT NULL,
    "revision" INTEGER NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "sourceSite" TEXT,
    "sourceLastCheckedAt" DATETIME,
    "sourceLastStatus" INTEGER,
    "sourceClearedAt" DATETIME,
    "sourcePageReadAt" DATETIME,
    "sourceSilentMs" REAL,
    "sourceCheckDueAt" DATETIME,
    "lastProvenOpenAt" DATETIME,
    "feedId" TEXT,
    "importKey" TEXT,
    "sourceKey" TEXT,
    "contentHash" TEXT,
    "metadata" JSONB,
    "description" TEXT,
    CONSTRAINT "JobPosting_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "JobRemoval" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "postingId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "removedAt" DATETIME NOT NULL,
    "relistedAt" DATETIME,
    "evidence" TEXT,
    "title" TEXT,
    "sourceUrl" TEXT,
    "sourceSite" TEXT,
    "copy" JSONB
);

-- CreateTable
CREATE TABLE "JobReport" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "postingId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "message" TEXT,
    "jobTitle" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "handledAt" DATETIME
);

-- CreateTable
CREATE TABLE "Namespace" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Namespace_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Repository" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "namespaceId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "isPublic" BOOLEAN NOT NULL,
    "fileCount" INTEGER NOT NULL DEFAULT 0,
    "storedBytes" BIGINT NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL,
    "deletedAt" DATETIME,
    CONSTRAINT "Repository_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Repository_namespaceId_fkey" FOREIGN KEY ("namespaceId") REFERENCES "Namespace" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "File" (
    "repositoryId" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "size" BIGINT NOT NULL,
    "contentType" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL,

    PRIMARY KEY ("repositoryId", "path")
);

-- CreateTable
CREATE TABLE "Content" (
    "repositoryId" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "size" BIGINT NOT NULL,
    "releasedAt" DATETIME,

    PRIMARY KEY ("repositoryId", "sha256")
);

-- CreateTable
CREATE TABLE "DoomedStore" (
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("accountId", "name")
);

-- CreateTable
CREATE TABLE "GcRecord" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "report" JSONB,
    "error" TEXT,
    "requestedAt" DATETIME NOT NULL,
    "finishedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ScheduleTick" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "startedAt" DATETIME NOT NULL,
    "aliveAt" DATETIME NOT NULL,
    "finishedAt" DATETIME,
    "error" TEXT
);

-- CreateTable
CREATE TABLE "KnownSite" (
    "key" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "SiteHold" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "pausedAt" DATETIME,
    "brakedAt" DATETIME,
    "releasedAt" DATETIME
);

-- CreateTable
CREATE TABLE "WebhookEndpoint" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "url" TEXT NOT NULL,
    "description" TEXT,
    "eventTypes" JSONB NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "secret" TEXT NOT NULL,
    "oldSecret" TEXT,
    "oldSecretUntil" DATETIME,
    "cursor" INTEGER NOT NULL,
    "leaseHolder" TEXT,
    "leaseUntil" DATETIME,
    "disabledReason" TEXT,
    "lastDeliveredAt" DATETIME,
    "failingSince" DATETIME,
    "lastError" TEXT,
    "downRounds" INTEGER NOT NULL DEFAULT 0,
    "pausedUntil" DATETIME
);

-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "endpointId" TEXT NOT NULL,
    "eventSeq" INTEGER NOT NULL,
    "subjectId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "nextAttemptAt" DATETIME,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "replays" INTEGER NOT NULL DEFAULT 0,
    "attempts" JSONB NOT NULL,

    PRIMARY KEY ("endpointId", "eventSeq")
);

-- CreateIndex
CREATE INDEX "Account_gcDueAt_idx" ON "Account"("gcDueAt");

-- CreateIndex
CREATE UNIQUE INDEX "AccountToken_hash_key" ON "AccountToken"("hash");

-- CreateIndex
CREATE INDEX "AccountToken_accountId_idx" ON "AccountToken"("accountId");

-- CreateIndex
CREATE INDEX "PurgeRecord_accountId_idx" ON "PurgeRecord"("accountId");

-- CreateIndex
CREATE INDEX "PurgeRecord_state_idx" ON "PurgeRecord"("state");

-- CreateIndex
CREATE INDEX "AuditEntry_accountId_id_idx" ON "AuditEntry"("accountId", "id");

-- CreateIndex
CREATE INDEX "Event_accountId_seq_idx" ON "Event"("accountId", "seq");

-- CreateIndex
CREATE INDEX "Feed_nextSyncAt_idx" ON "Feed"("nextSyncAt");

-- CreateIndex
CREATE UNIQUE INDEX "Feed_accountId_urlKey_key" ON "Feed"("accountId", "urlKey");

-- CreateIndex
CREATE INDEX "Departure_accountId_idx" ON "Departure"("accountId");

-- CreateIndex
CREATE INDEX "Departure_importKey_idx" ON "Departure"("importKey");

-- CreateIndex
CREATE INDEX "Departure_sourceKey_idx" ON "Departure"("sourceKey");

-- CreateIndex
CREATE UNIQUE INDEX "JobPosting_id_key" ON "JobPosting"("id");

-- CreateIndex
CREATE INDEX "JobPosting_postedAt_seq_idx" ON "JobPosting"("postedAt", "seq");

-- CreateIndex
CREATE INDEX "JobPosting_accountId_postedAt_seq_idx" ON "JobPosting"("accountId", "postedAt", "seq");

-- CreateIndex
CREATE INDEX "JobPosting_sourceKey_idx" ON "JobPosting"("sourceKey");

-- CreateIndex
CREATE INDEX "JobPosting_feedId_idx" ON "JobPosting"("feedId");

-- CreateIndex
CREATE INDEX "JobPosting_expiresAt_idx" ON "JobPosting"("expiresAt");

-- CreateIndex
CREATE INDEX "JobPosting_sourceSite_sourceCheckDueAt_idx" ON "JobPosting"("sourceSite", "sourceCheckDueAt");

-- CreateIndex
CREATE UNIQUE INDEX "JobPosting_accountId_externalId_key" ON "JobPosting"("accountId", "externalId");

-- CreateIndex
CREATE UNIQUE INDEX "JobPosting_importKey_accountId_key" ON "JobPosting"("importKey", "accountId");

-- CreateIndex
CREATE INDEX "JobRemoval_postingId_idx" ON "JobRemoval"("postingId");

-- CreateIndex
CREATE INDEX "JobRemoval_accountId_seq_idx" ON "JobRemoval"("accountId", "seq");

-- CreateIndex
CREATE INDEX "JobRemoval_sourceSite_seq_idx" ON "JobRemoval"("sourceSite", "seq");

-- CreateIndex
CREATE INDEX "JobRemoval_removedAt_idx" ON "JobRemoval"("removedAt");

-- CreateIndex
CREATE INDEX "JobReport_accountId_idx" ON "JobReport"("accountId");

-- CreateIndex
CREATE INDEX "JobReport_handledAt_idx" ON "JobReport"("handledAt");

-- CreateIndex
CREATE UNIQUE INDEX "Namespace_accountId_name_key" ON "Namespace"("accountId", "name");

-- CreateIndex
CREATE INDEX "Repository_accountId_idx" ON "Repository"("accountId");

-- CreateIndex
CREATE INDEX "Repository_namespaceId_name_idx" ON "Repository"("namespaceId", "name");

-- CreateIndex
CREATE INDEX "File_repositoryId_sha256_idx" ON "File"("repositoryId", "sha256");

-- CreateIndex
CREATE INDEX "Content_repositoryId_releasedAt_idx" ON "Content"("repositoryId", "releasedAt");

-- CreateIndex
CREATE INDEX "GcRecord_accountId_idx" ON "GcRecord"("accountId");

-- CreateIndex
CREATE INDEX "GcRecord_finishedAt_idx" ON "GcRecord"("finishedAt");

-- CreateIndex
CREATE INDEX "WebhookDelivery_endpointId_nextAttemptAt_eventSeq_idx" ON "WebhookDelivery"("endpointId", "nextAttemptAt", "eventSeq");

-- CreateIndex
CREATE INDEX "WebhookDelivery_endpointId_state_eventSeq_idx" ON "WebhookDelivery"("endpointId", "state", "eventSeq");

-- CreateIndex
CREATE INDEX "WebhookDelivery_endpointId_subjectId_state_eventSeq_idx" ON "WebhookDelivery"("endpointId", "subjectId", "state", "eventSeq");

