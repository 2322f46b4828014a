-- AlterTable
ALTER TABLE "Departure" ADD COLUMN "sourcePage" TEXT;

-- AlterTable
ALTER TABLE "JobPosting" ADD COLUMN "feedDroppedAtMs" REAL;
ALTER TABLE "JobPosting" ADD COLUMN "feedMissedReads" INTEGER;
ALTER TABLE "JobPosting" ADD COLUMN "proofEvidence" TEXT;
ALTER TABLE "JobPosting" ADD COLUMN "proofSince" DATETIME;
ALTER TABLE "JobPosting" ADD COLUMN "proofState" TEXT;
ALTER TABLE "JobPosting" ADD COLUMN "sourceChangedMs" REAL;
ALTER TABLE "JobPosting" ADD COLUMN "sourceCheckedAtMs" REAL;
ALTER TABLE "JobPosting" ADD COLUMN "sourcePage" TEXT;
ALTER TABLE "JobPosting" ADD COLUMN "vouchedAt" DATETIME;
ALTER TABLE "JobPosting" ADD COLUMN "vouchedAtMs" REAL;

-- AlterTable
ALTER TABLE "JobRemoval" ADD COLUMN "lookResult" TEXT;
ALTER TABLE "JobRemoval" ADD COLUMN "nextLookAt" DATETIME;

-- CreateTable
CREATE TABLE "RunningTime" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "ms" REAL NOT NULL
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

