-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN "detail" TEXT;
ALTER TABLE "AuditEntry" ADD COLUMN "staffName" TEXT;
ALTER TABLE "AuditEntry" ADD COLUMN "subjectName" TEXT;
ALTER TABLE "AuditEntry" ADD COLUMN "tokenName" TEXT;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_AccountToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "scopes" TEXT,
    "createdAt" DATETIME NOT NULL,
    "expiresAt" DATETIME,
    "lastUsedAt" DATETIME,
    "revokedAt" DATETIME,
    CONSTRAINT "AccountToken_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_AccountToken" ("accountId", "createdAt", "hash", "id", "name", "revokedAt") SELECT "accountId", "createdAt", "hash", "id", "name", "revokedAt" FROM "AccountToken";
DROP TABLE "AccountToken";
ALTER TABLE "new_AccountToken" RENAME TO "AccountToken";
CREATE UNIQUE INDEX "AccountToken_hash_key" ON "AccountToken"("hash");
CREATE INDEX "AccountToken_accountId_idx" ON "AccountToken"("accountId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "AuditEntry_subjectId_id_idx" ON "AuditEntry"("subjectId", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_actor_id_idx" ON "AuditEntry"("actor", "id");

