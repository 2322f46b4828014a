-- AlterTable
ALTER TABLE "AccountToken" ADD COLUMN     "expiresAt" TIMESTAMP(3),
ADD COLUMN     "lastUsedAt" TIMESTAMP(3),
ADD COLUMN     "scopes" TEXT COLLATE "C",
ALTER COLUMN "accountId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "detail" TEXT COLLATE "C",
ADD COLUMN     "staffName" TEXT COLLATE "C",
ADD COLUMN     "subjectName" TEXT COLLATE "C",
ADD COLUMN     "tokenName" TEXT COLLATE "C";

-- CreateIndex
CREATE INDEX "AuditEntry_subjectId_id_idx" ON "AuditEntry"("subjectId", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_actor_id_idx" ON "AuditEntry"("actor", "id");

