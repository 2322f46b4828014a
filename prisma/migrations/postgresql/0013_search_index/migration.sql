-- DropIndex
DROP INDEX "JobPosting_postedAt_seq_idx";

-- AlterTable
ALTER TABLE "JobPosting" DROP COLUMN "locationKey",
ADD COLUMN     "companyLogoUrl" TEXT COLLATE "C",
ADD COLUMN     "companyUrl" TEXT COLLATE "C",
ADD COLUMN     "featuredUntil" TIMESTAMP(3),
ADD COLUMN     "rewrites" INTEGER;

-- CreateTable
CREATE TABLE "SearchShard" (
    "number" INTEGER NOT NULL,
    "format" INTEGER NOT NULL,
    "edition" TEXT COLLATE "C" NOT NULL,
    "accountIds" TEXT COLLATE "C" NOT NULL,
    "content" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SearchShard_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "SearchPage" (
    "name" TEXT COLLATE "C" NOT NULL,
    "shard" INTEGER NOT NULL,
    "lines" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SearchPage_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE INDEX "SearchPage_shard_idx" ON "SearchPage"("shard");

