-- CreateTable
CREATE TABLE "CreationKey" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "inputHash" TEXT NOT NULL,
    "postingId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateIndex
CREATE INDEX "CreationKey_accountId_idx" ON "CreationKey"("accountId");

-- CreateIndex
CREATE INDEX "CreationKey_createdAt_idx" ON "CreationKey"("createdAt");

-- CreateIndex
CREATE INDEX "JobReport_postingId_idx" ON "JobReport"("postingId");

