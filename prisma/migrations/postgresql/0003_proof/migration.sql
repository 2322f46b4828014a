-- AlterTable
ALTER TABLE "Departure" ADD COLUMN     "sourcePage" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "JobPosting" ADD COLUMN     "feedDroppedAtMs" DOUBLE PRECISION,
ADD COLUMN     "feedMissedReads" INTEGER,
ADD COLUMN     "proofEvidence" TEXT COLLATE "C",
ADD COLUMN     "proofSince" TIMESTAMP(3),
ADD COLUMN     "proofState" TEXT COLLATE "C",
ADD COLUMN     "sourceChangedMs" DOUBLE PRECISION,
ADD COLUMN     "sourceCheckedAtMs" DOUBLE PRECISION,
ADD COLUMN     "sourcePage" TEXT COLLATE "C",
ADD COLUMN     "vouchedAt" TIMESTAMP(3),
ADD COLUMN     "vouchedAtMs" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "JobRemoval" ADD COLUMN     "lookResult" TEXT COLLATE "C",
ADD COLUMN     "nextLookAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "RunningTime" (
    "id" INTEGER NOT NULL,
    "ms" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "RunningTime_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "JobPosting_sourceSite_lastProvenOpenAt_idx" ON "JobPosting"("sourceSite", "lastProvenOpenAt");

-- CreateIndex
CREATE INDEX "JobPosting_proofState_seq_idx" ON "JobPosting"("proofState", "seq");

-- CreateIndex
CREATE INDEX "JobPosting_feedDroppedAtMs_idx" ON "JobPosting"("feedDroppedAtMs");

-- CreateIndex
CREATE INDEX "JobRemoval_nextLookAt_idx" ON "JobRemoval"("nextLookAt");

-- CreateIndex
CREATE INDEX "JobRemoval_lookResult_sourceSite_idx" ON "JobRemoval"("lookResult", "sourceSite");

