-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "epoch" INTEGER NOT NULL DEFAULT 0,
    "gcDueAt" DATETIME,
    "createdAt" DATETIME NOT NULL
);
INSERT INTO "new_Account" ("createdAt", "epoch", "gcDueAt", "id", "name", "nameKey") SELECT "createdAt", "epoch", "gcDueAt", "id", "name", "nameKey" FROM "Account";
DROP TABLE "Account";
ALTER TABLE "new_Account" RENAME TO "Account";
CREATE INDEX "Account_gcDueAt_idx" ON "Account"("gcDueAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

