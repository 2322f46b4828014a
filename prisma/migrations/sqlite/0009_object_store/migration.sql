-- AlterTable
ALTER TABLE "Content" ADD COLUMN "name" TEXT;

-- CreateTable
CREATE TABLE "Upload" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "repositoryId" TEXT NOT NULL,
    "multipartId" TEXT NOT NULL,
    "aliveAt" DATETIME
);

-- CreateIndex
CREATE INDEX "Upload_accountId_repositoryId_idx" ON "Upload"("accountId", "repositoryId");

