-- AlterTable
ALTER TABLE "File" ADD COLUMN "subjectHash" TEXT;

-- AlterTable
ALTER TABLE "Repository" ADD COLUMN "retentionDays" INTEGER;

-- CreateTable
CREATE TABLE "SubjectKey" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "secret" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "FormerFile" (
    "subjectHash" TEXT NOT NULL,
    "repositoryId" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,

    PRIMARY KEY ("subjectHash", "repositoryId", "sha256")
);

-- CreateTable
CREATE TABLE "FileErasure" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "accountId" TEXT,
    "repositoryId" TEXT,
    "subjectHash" TEXT,
    "upTo" DATETIME NOT NULL,
    "files" INTEGER NOT NULL DEFAULT 0,
    "bytes" BIGINT NOT NULL DEFAULT 0,
    "sharedFiles" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "requestedAt" DATETIME NOT NULL,
    "finishedAt" DATETIME
);

-- CreateTable
CREATE TABLE "ErasureMark" (
    "erasureId" TEXT NOT NULL,
    "repositoryId" TEXT NOT NULL,
    "mark" TEXT NOT NULL,

    PRIMARY KEY ("erasureId", "repositoryId", "mark")
);

-- CreateTable
CREATE TABLE "FileLink" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "accountId" TEXT,
    "epoch" INTEGER,
    "repositoryId" TEXT,
    "path" TEXT,
    "subjectHash" TEXT,
    "maxBytes" BIGINT,
    "contentTypes" JSONB,
    "redirectUrl" TEXT,
    "createdAt" DATETIME NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- CreateIndex
CREATE INDEX "FormerFile_accountId_idx" ON "FormerFile"("accountId");

-- CreateIndex
CREATE INDEX "FileErasure_accountId_id_idx" ON "FileErasure"("accountId", "id");

-- CreateIndex
CREATE INDEX "FileErasure_subjectHash_idx" ON "FileErasure"("subjectHash") WHERE "subjectHash" IS NOT NULL;

-- CreateIndex
CREATE INDEX "FileLink_accountId_idx" ON "FileLink"("accountId");

-- CreateIndex
CREATE INDEX "FileLink_repositoryId_path_idx" ON "FileLink"("repositoryId", "path");

-- CreateIndex
CREATE INDEX "FileLink_subjectHash_idx" ON "FileLink"("subjectHash") WHERE "subjectHash" IS NOT NULL;

-- CreateIndex
CREATE INDEX "FileLink_expiresAt_idx" ON "FileLink"("expiresAt");

-- CreateIndex
CREATE INDEX "File_repositoryId_updatedAt_idx" ON "File"("repositoryId", "updatedAt");

-- CreateIndex
CREATE INDEX "File_subjectHash_repositoryId_path_idx" ON "File"("subjectHash", "repositoryId", "path") WHERE "subjectHash" IS NOT NULL;

