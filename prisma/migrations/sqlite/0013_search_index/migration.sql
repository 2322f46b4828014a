-- CreateTable
CREATE TABLE "SearchShard" (
    "number" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "format" INTEGER NOT NULL,
    "edition" TEXT NOT NULL,
    "accountIds" TEXT NOT NULL,
    "content" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "SearchPage" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "shard" INTEGER NOT NULL,
    "lines" TEXT NOT NULL
);

-- DropIndex
DROP INDEX "JobPosting_postedAt_seq_idx";

-- AlterTable
ALTER TABLE "JobPosting" DROP COLUMN "locationKey";
ALTER TABLE "JobPosting" ADD COLUMN "companyLogoUrl" TEXT;
ALTER TABLE "JobPosting" ADD COLUMN "companyUrl" TEXT;
ALTER TABLE "JobPosting" ADD COLUMN "featuredUntil" DATETIME;
ALTER TABLE "JobPosting" ADD COLUMN "rewrites" INTEGER;

-- CreateIndex
CREATE INDEX "SearchPage_shard_idx" ON "SearchPage"("shard");

