-- AlterTable
ALTER TABLE "Content" ADD COLUMN     "name" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "Upload" (
    "name" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "repositoryId" TEXT COLLATE "C" NOT NULL,
    "multipartId" TEXT COLLATE "C" NOT NULL,
    "aliveAt" TIMESTAMP(3),

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE INDEX "Upload_accountId_repositoryId_idx" ON "Upload"("accountId", "repositoryId");

