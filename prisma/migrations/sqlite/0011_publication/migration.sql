-- AlterTable
ALTER TABLE "Account" ADD COLUMN "rules" JSONB;

-- AlterTable
ALTER TABLE "JobPosting" ADD COLUMN "runStartedAt" DATETIME;

-- AlterTable
ALTER TABLE "JobRemoval" ADD COLUMN "company" TEXT;
ALTER TABLE "JobRemoval" ADD COLUMN "searchKey" TEXT;

-- CreateTable
CREATE TABLE "Submission" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "publishAt" DATETIME,
    "rejectionReason" TEXT,
    "updatedAt" DATETIME NOT NULL,
    "externalId" TEXT,
    "feedId" TEXT,
    "importKey" TEXT,
    "sourceKey" TEXT,
    "changed" JSONB,
    "posting" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "DefaultRules" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "rules" JSONB NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Submission_id_key" ON "Submission"("id");

-- CreateIndex
CREATE INDEX "Submission_accountId_state_seq_idx" ON "Submission"("accountId", "state", "seq");

-- CreateIndex
CREATE INDEX "Submission_state_seq_idx" ON "Submission"("state", "seq");

-- CreateIndex
CREATE INDEX "Submission_state_publishAt_idx" ON "Submission"("state", "publishAt");

-- CreateIndex
CREATE INDEX "Submission_externalId_idx" ON "Submission"("externalId") WHERE "externalId" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Submission_feedId_idx" ON "Submission"("feedId") WHERE "feedId" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Submission_importKey_idx" ON "Submission"("importKey") WHERE "importKey" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Submission_sourceKey_idx" ON "Submission"("sourceKey") WHERE "sourceKey" IS NOT NULL;

