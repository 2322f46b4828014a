-- DropIndex
DROP INDEX "JobPosting_accountId_externalId_key";

-- DropIndex
DROP INDEX "JobPosting_feedDroppedAtMs_idx";

-- DropIndex
DROP INDEX "JobPosting_feedId_idx";

-- DropIndex
DROP INDEX "JobPosting_sourceSite_lastProvenOpenAt_idx";

-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "lastIdSpace" INTEGER;

-- AlterTable
ALTER TABLE "Feed" ADD COLUMN     "idScope" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "JobPosting" ADD COLUMN     "applyKey" TEXT COLLATE "C",
ADD COLUMN     "foldedAt" TIMESTAMP(3),
ADD COLUMN     "overridden" JSONB,
ADD COLUMN     "twinKey" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "JobRemoval" ADD COLUMN     "feedId" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "ImportRecord" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "fileName" TEXT COLLATE "C",
    "format" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "error" TEXT COLLATE "C",
    "created" INTEGER NOT NULL DEFAULT 0,
    "updated" INTEGER NOT NULL DEFAULT 0,
    "unchanged" INTEGER NOT NULL DEFAULT 0,
    "rejected" INTEGER NOT NULL DEFAULT 0,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),
    "undoneAt" TIMESTAMP(3),

    CONSTRAINT "ImportRecord_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportChange" (
    "importId" TEXT COLLATE "C" NOT NULL,
    "postingId" TEXT COLLATE "C" NOT NULL,
    "departedAs" TEXT COLLATE "C",
    "revision" INTEGER,
    "before" JSONB,

    CONSTRAINT "ImportChange_pkey" PRIMARY KEY ("importId","postingId")
);

-- CreateIndex
CREATE INDEX "ImportRecord_accountId_id_idx" ON "ImportRecord"("accountId", "id");

-- CreateIndex
CREATE INDEX "ImportRecord_startedAt_idx" ON "ImportRecord"("startedAt");

-- CreateIndex
CREATE INDEX "ImportChange_postingId_revision_idx" ON "ImportChange"("postingId", "revision") WHERE ("revision" IS NOT NULL);

-- CreateIndex
CREATE INDEX "JobPosting_applyKey_idx" ON "JobPosting"("applyKey") WHERE ("applyKey" IS NOT NULL);

-- CreateIndex
CREATE INDEX "JobPosting_twinKey_foldedAt_idx" ON "JobPosting"("twinKey", "foldedAt") WHERE ("twinKey" IS NOT NULL);

-- CreateIndex
CREATE INDEX "JobPosting_foldedAt_idx" ON "JobPosting"("foldedAt") WHERE ("foldedAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "JobPosting_feedId_postedAt_seq_idx" ON "JobPosting"("feedId", "postedAt", "seq") WHERE ("feedId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "JobPosting_proven_idx" ON "JobPosting"("sourceSite", "lastProvenOpenAt") WHERE ("lastProvenOpenAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "JobPosting_dropped_idx" ON "JobPosting"("feedDroppedAtMs") WHERE ("feedDroppedAtMs" IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "JobPosting_externalId_key" ON "JobPosting"("accountId", "externalId") WHERE ("externalId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "JobRemoval_feedId_seq_idx" ON "JobRemoval"("feedId", "seq") WHERE ("feedId" IS NOT NULL);

