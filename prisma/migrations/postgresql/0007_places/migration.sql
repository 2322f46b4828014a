-- AlterTable
ALTER TABLE "JobPosting" ADD COLUMN     "gapBits" INTEGER,
ADD COLUMN     "places" JSONB;

-- CreateTable
CREATE TABLE "PlacingProgress" (
    "id" INTEGER NOT NULL,
    "basis" TEXT COLLATE "C" NOT NULL,
    "afterSeq" INTEGER,

    CONSTRAINT "PlacingProgress_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "JobPosting_gapBits_foldedAt_idx" ON "JobPosting"("gapBits", "foldedAt") WHERE ("gapBits" IS NOT NULL);

