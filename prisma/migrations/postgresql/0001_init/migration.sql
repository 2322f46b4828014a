-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "epoch" INTEGER NOT NULL DEFAULT 0,
    "gcDueAt" TIMESTAMP(3),
    "importId" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AccountToken" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "AccountToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Gate" (
    "accountId" TEXT COLLATE "C" NOT NULL,
    "heldBy" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "deadline" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Gate_pkey" PRIMARY KEY ("accountId","heldBy")
);

-- CreateTable
CREATE TABLE "PurgeRecord" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "shutdowns" INTEGER NOT NULL DEFAULT 0,
    "found" JSONB,
    "report" JSONB,
    "error" TEXT COLLATE "C",
    "requestedAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "PurgeRecord_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" TEXT COLLATE "C" NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "action" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C",
    "subjectId" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Event" (
    "seq" SERIAL NOT NULL,
    "id" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C",
    "subjectId" TEXT COLLATE "C" NOT NULL,
    "data" JSONB NOT NULL,
    "content" JSONB,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "EventHorizon" (
    "id" INTEGER NOT NULL,
    "clearedSeq" INTEGER NOT NULL,

    CONSTRAINT "EventHorizon_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ExpiryNotice" (
    "postingId" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ExpiryNotice_pkey" PRIMARY KEY ("expiresAt","postingId")
);

-- CreateTable
CREATE TABLE "Feed" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "url" TEXT COLLATE "C" NOT NULL,
    "urlKey" TEXT COLLATE "C" NOT NULL,
    "options" JSONB NOT NULL,
    "intervalMinutes" INTEGER NOT NULL,
    "isPaused" BOOLEAN NOT NULL,
    "revision" INTEGER NOT NULL,
    "nextSyncAt" TIMESTAMP(3) NOT NULL,
    "lastSyncAt" TIMESTAMP(3),
    "lastSuccessAt" TIMESTAMP(3),
    "lastReadAt" TIMESTAMP(3),
    "lastReport" JSONB,
    "lastError" TEXT COLLATE "C",
    "failureCount" INTEGER NOT NULL DEFAULT 0,
    "etag" TEXT COLLATE "C",
    "lastModified" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Feed_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Departure" (
    "postingId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "importKey" TEXT COLLATE "C",
    "sourceKey" TEXT COLLATE "C",
    "contentHash" TEXT COLLATE "C",
    "revision" INTEGER NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "removedAt" TIMESTAMP(3) NOT NULL,
    "checkDueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Departure_pkey" PRIMARY KEY ("postingId")
);

-- CreateTable
CREATE TABLE "RemovalCount" (
    "hour" TIMESTAMP(3) NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "RemovalCount_pkey" PRIMARY KEY ("hour","reason")
);

-- CreateTable
CREATE TABLE "JobPosting" (
    "seq" SERIAL NOT NULL,
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "externalId" TEXT COLLATE "C",
    "originType" TEXT COLLATE "C" NOT NULL,
    "title" TEXT COLLATE "C" NOT NULL,
    "company" TEXT COLLATE "C",
    "location" TEXT COLLATE "C",
    "locationKey" TEXT COLLATE "C",
    "workplaceType" TEXT COLLATE "C",
    "employmentType" TEXT COLLATE "C",
    "salaryMin" DOUBLE PRECISION,
    "salaryMax" DOUBLE PRECISION,
    "salaryCurrency" TEXT COLLATE "C",
    "salaryPeriod" TEXT COLLATE "C",
    "applyUrl" TEXT COLLATE "C",
    "sourceUrl" TEXT COLLATE "C",
    "postedAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3),
    "tags" JSONB NOT NULL,
    "revision" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "sourceSite" TEXT COLLATE "C",
    "sourceLastCheckedAt" TIMESTAMP(3),
    "sourceLastStatus" INTEGER,
    "sourceClearedAt" TIMESTAMP(3),
    "sourcePageReadAt" TIMESTAMP(3),
    "sourceSilentMs" DOUBLE PRECISION,
    "sourceCheckDueAt" TIMESTAMP(3),
    "lastProvenOpenAt" TIMESTAMP(3),
    "feedId" TEXT COLLATE "C",
    "importKey" TEXT COLLATE "C",
    "sourceKey" TEXT COLLATE "C",
    "contentHash" TEXT COLLATE "C",
    "metadata" JSONB,
    "description" TEXT COLLATE "C",

    CONSTRAINT "JobPosting_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "JobRemoval" (
    "seq" SERIAL NOT NULL,
    "postingId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "removedAt" TIMESTAMP(3) NOT NULL,
    "relistedAt" TIMESTAMP(3),
    "evidence" TEXT COLLATE "C",
    "title" TEXT COLLATE "C",
    "sourceUrl" TEXT COLLATE "C",
    "sourceSite" TEXT COLLATE "C",
    "copy" JSONB,

    CONSTRAINT "JobRemoval_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "JobReport" (
    "id" TEXT COLLATE "C" NOT NULL,
    "postingId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "message" TEXT COLLATE "C",
    "jobTitle" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "handledAt" TIMESTAMP(3),

    CONSTRAINT "JobReport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Namespace" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Namespace_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Repository" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "namespaceId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "isPublic" BOOLEAN NOT NULL,
    "fileCount" INTEGER NOT NULL DEFAULT 0,
    "storedBytes" BIGINT NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "deletedAt" TIMESTAMP(3),

    CONSTRAINT "Repository_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "File" (
    "repositoryId" TEXT COLLATE "C" NOT NULL,
    "path" TEXT COLLATE "C" NOT NULL,
    "sha256" TEXT COLLATE "C" NOT NULL,
    "size" BIGINT NOT NULL,
    "contentType" TEXT COLLATE "C" NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "File_pkey" PRIMARY KEY ("repositoryId","path")
);

-- CreateTable
CREATE TABLE "Content" (
    "repositoryId" TEXT COLLATE "C" NOT NULL,
    "sha256" TEXT COLLATE "C" NOT NULL,
    "size" BIGINT NOT NULL,
    "releasedAt" TIMESTAMP(3),

    CONSTRAINT "Content_pkey" PRIMARY KEY ("repositoryId","sha256")
);

-- CreateTable
CREATE TABLE "DoomedStore" (
    "accountId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "DoomedStore_pkey" PRIMARY KEY ("accountId","name")
);

-- CreateTable
CREATE TABLE "GcRecord" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "report" JSONB,
    "error" TEXT COLLATE "C",
    "requestedAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GcRecord_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScheduleTick" (
    "name" TEXT COLLATE "C" NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "aliveAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),
    "error" TEXT COLLATE "C",

    CONSTRAINT "ScheduleTick_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "KnownSite" (
    "key" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "KnownSite_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "SiteHold" (
    "key" TEXT COLLATE "C" NOT NULL,
    "pausedAt" TIMESTAMP(3),
    "brakedAt" TIMESTAMP(3),
    "releasedAt" TIMESTAMP(3),

    CONSTRAINT "SiteHold_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "WebhookEndpoint" (
    "id" TEXT COLLATE "C" NOT NULL,
    "url" TEXT COLLATE "C" NOT NULL,
    "description" TEXT COLLATE "C",
    "eventTypes" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "secret" TEXT COLLATE "C" NOT NULL,
    "oldSecret" TEXT COLLATE "C",
    "oldSecretUntil" TIMESTAMP(3),
    "cursor" INTEGER NOT NULL,
    "leaseHolder" TEXT COLLATE "C",
    "leaseUntil" TIMESTAMP(3),
    "disabledReason" TEXT COLLATE "C",
    "lastDeliveredAt" TIMESTAMP(3),
    "failingSince" TIMESTAMP(3),
    "lastError" TEXT COLLATE "C",
    "downRounds" INTEGER NOT NULL DEFAULT 0,
    "pausedUntil" TIMESTAMP(3),

    CONSTRAINT "WebhookEndpoint_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "endpointId" TEXT COLLATE "C" NOT NULL,
    "eventSeq" INTEGER NOT NULL,
    "subjectId" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "nextAttemptAt" TIMESTAMP(3),
    "failures" INTEGER NOT NULL DEFAULT 0,
    "replays" INTEGER NOT NULL DEFAULT 0,
    "attempts" JSONB NOT NULL,

    CONSTRAINT "WebhookDelivery_pkey" PRIMARY KEY ("endpointId","eventSeq")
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

-- AddForeignKey
ALTER TABLE "AccountToken" ADD CONSTRAINT "AccountToken_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Gate" ADD CONSTRAINT "Gate_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JobPosting" ADD CONSTRAINT "JobPosting_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Namespace" ADD CONSTRAINT "Namespace_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Repository" ADD CONSTRAINT "Repository_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Repository" ADD CONSTRAINT "Repository_namespaceId_fkey" FOREIGN KEY ("namespaceId") REFERENCES "Namespace"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

