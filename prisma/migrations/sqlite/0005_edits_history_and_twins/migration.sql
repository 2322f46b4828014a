-- DropIndex
DROP INDEX "JobPosting_feedDroppedAtMs_idx";

-- DropIndex
DROP INDEX "JobPosting_sourceSite_lastProvenOpenAt_idx";

-- DropIndex
DROP INDEX "JobPosting_accountId_externalId_key";

-- DropIndex
DROP INDEX "JobPosting_feedId_idx";

-- AlterTable
ALTER TABLE "Account" ADD COLUMN "lastIdSpace" INTEGER;

-- AlterTable
ALTER TABLE "Feed" ADD COLUMN "idScope" TEXT;

-- AlterTable
ALTER TABLE "JobPosting" ADD COLUMN "applyKey" TEXT;
ALTER TABLE "JobPosting" ADD COLUMN "foldedAt" DATETIME;
ALTER TABLE "JobPosting" ADD COLUMN "overridden" JSONB;
ALTER TABLE "JobPosting" ADD COLUMN "twinKey" TEXT;

-- AlterTable
ALTER TABLE "JobRemoval" ADD COLUMN "feedId" TEXT;

-- CreateTable
CREATE TABLE "ImportRecord" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "fileName" TEXT,
    "format" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "error" TEXT,
    "created" INTEGER NOT NULL DEFAULT 0,
    "updated" INTEGER NOT NULL DEFAULT 0,
    "unchanged" INTEGER NOT NULL DEFAULT 0,
    "rejected" INTEGER NOT NULL DEFAULT 0,
    "startedAt" DATETIME NOT NULL,
    "finishedAt" DATETIME,
    "undoneAt" DATETIME
);

-- CreateTable
CREATE TABLE "ImportChange" (
    "importId" TEXT NOT NULL,
    "postingId" TEXT NOT NULL,
    "departedAs" TEXT,
    "revision" INTEGER,
    "before" JSONB,

    PRIMARY KEY ("importId", "postingId")
);

-- CreateIndex
CREATE INDEX "ImportRecord_accountId_id_idx" ON "ImportRecord"("accountId", "id");

-- CreateIndex
CREATE INDEX "ImportRecord_startedAt_idx" ON "ImportRecord"("startedAt");

-- CreateIndex
CREATE INDEX "ImportChange_postingId_revision_idx" ON "ImportChange"("postingId", "revision") WHERE "revision" IS NOT NULL;

-- CreateIndex
CREATE INDEX "JobPosting_applyKey_idx" ON "JobPosting"("applyKey") WHERE "applyKey" IS NOT NULL;

-- CreateIndex
CREATE INDEX "JobPosting_twinKey_foldedAt_idx" ON "JobPosting"("twinKey", "foldedAt") WHERE "twinKey" IS NOT NULL;

-- CreateIndex
CREATE INDEX "JobPosting_foldedAt_idx" ON "JobPosting"("foldedAt") WHERE "foldedAt" IS NOT NULL;

-- CreateIndex
CREATE INDEX "JobPosting_feedId_postedAt_seq_idx" ON "JobPosting"("feedId", "postedAt", "seq") WHERE "feedId" IS NOT NULL;

-- CreateIndex
CREATE INDEX "JobPosting_proven_idx" ON "JobPosting"("sourceSite", "lastProvenOpenAt") WHERE "lastProvenOpenAt" IS NOT NULL;

-- CreateIndex
CREATE INDEX "JobPosting_dropped_idx" ON "JobPosting"("feedDroppedAtMs") WHERE "feedDroppedAtMs" IS NOT NULL;

-- CreateIndex
CREATE UNIQUE INDEX "JobPosting_externalId_key" ON "JobPosting"("accountId", "externalId") WHERE "externalId" IS NOT NULL;

-- CreateIndex
CREATE INDEX "JobRemoval_feedId_seq_idx" ON "JobRemoval"("feedId", "seq") WHERE "feedId" IS NOT NULL;

