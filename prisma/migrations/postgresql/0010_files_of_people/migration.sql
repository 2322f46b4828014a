-- AlterTable
ALTER TABLE "File" ADD COLUMN     "subjectHash" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Repository" ADD COLUMN     "retentionDays" INTEGER;

-- CreateTable
CREATE TABLE "SubjectKey" (
    "id" INTEGER NOT NULL,
    "secret" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SubjectKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FormerFile" (
    "subjectHash" TEXT COLLATE "C" NOT NULL,
    "repositoryId" TEXT COLLATE "C" NOT NULL,
    "sha256" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "FormerFile_pkey" PRIMARY KEY ("subjectHash","repositoryId","sha256")
);

-- CreateTable
CREATE TABLE "FileErasure" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C",
    "repositoryId" TEXT COLLATE "C",
    "subjectHash" TEXT COLLATE "C",
    "upTo" TIMESTAMP(3) NOT NULL,
    "files" INTEGER NOT NULL DEFAULT 0,
    "bytes" BIGINT NOT NULL DEFAULT 0,
    "sharedFiles" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT COLLATE "C",
    "requestedAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "FileErasure_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ErasureMark" (
    "erasureId" TEXT COLLATE "C" NOT NULL,
    "repositoryId" TEXT COLLATE "C" NOT NULL,
    "mark" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "ErasureMark_pkey" PRIMARY KEY ("erasureId","repositoryId","mark")
);

-- CreateTable
CREATE TABLE "FileLink" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "issuer" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C",
    "epoch" INTEGER,
    "repositoryId" TEXT COLLATE "C",
    "path" TEXT COLLATE "C",
    "subjectHash" TEXT COLLATE "C",
    "maxBytes" BIGINT,
    "contentTypes" JSONB,
    "redirectUrl" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "FileLink_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "FormerFile_accountId_idx" ON "FormerFile"("accountId");

-- CreateIndex
CREATE INDEX "FileErasure_accountId_id_idx" ON "FileErasure"("accountId", "id");

-- CreateIndex
CREATE INDEX "FileErasure_subjectHash_idx" ON "FileErasure"("subjectHash") WHERE ("subjectHash" IS NOT NULL);

-- CreateIndex
CREATE INDEX "FileLink_accountId_idx" ON "FileLink"("accountId");

-- CreateIndex
CREATE INDEX "FileLink_repositoryId_path_idx" ON "FileLink"("repositoryId", "path");

-- CreateIndex
CREATE INDEX "FileLink_subjectHash_idx" ON "FileLink"("subjectHash") WHERE ("subjectHash" IS NOT NULL);

-- CreateIndex
CREATE INDEX "FileLink_expiresAt_idx" ON "FileLink"("expiresAt");

-- CreateIndex
CREATE INDEX "File_repositoryId_updatedAt_idx" ON "File"("repositoryId", "updatedAt");

-- CreateIndex
CREATE INDEX "File_subjectHash_repositoryId_path_idx" ON "File"("subjectHash", "repositoryId", "path") WHERE ("subjectHash" IS NOT NULL);

