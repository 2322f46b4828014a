-- AlterTable
ALTER TABLE "JobPosting" ADD COLUMN "gapBits" INTEGER;
ALTER TABLE "JobPosting" ADD COLUMN "places" JSONB;

-- CreateTable
CREATE TABLE "PlacingProgress" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "basis" TEXT NOT NULL,
    "afterSeq" INTEGER
);

-- CreateIndex
CREATE INDEX "JobPosting_gapBits_foldedAt_idx" ON "JobPosting"("gapBits", "foldedAt") WHERE "gapBits" IS NOT NULL;

