-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "rules" JSONB;

-- AlterTable
ALTER TABLE "JobPosting" ADD COLUMN     "runStartedAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "JobRemoval" ADD COLUMN     "company" TEXT COLLATE "C",
ADD COLUMN     "searchKey" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "Submission" (
    "seq" SERIAL NOT NULL,
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "publishAt" TIMESTAMP(3),
    "rejectionReason" TEXT COLLATE "C",
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "externalId" TEXT COLLATE "C",
    "feedId" TEXT COLLATE "C",
    "importKey" TEXT COLLATE "C",
    "sourceKey" TEXT COLLATE "C",
    "changed" JSONB,
    "posting" JSONB NOT NULL,

    CONSTRAINT "Submission_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "DefaultRules" (
    "id" INTEGER NOT NULL,
    "rules" JSONB NOT NULL,

    CONSTRAINT "DefaultRules_pkey" PRIMARY KEY ("id")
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
CREATE INDEX "Submission_externalId_idx" ON "Submission"("externalId") WHERE ("externalId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Submission_feedId_idx" ON "Submission"("feedId") WHERE ("feedId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Submission_importKey_idx" ON "Submission"("importKey") WHERE ("importKey" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Submission_sourceKey_idx" ON "Submission"("sourceKey") WHERE ("sourceKey" IS NOT NULL);

