-- CreateTable
CREATE TABLE "ApplyCount" (
    "postingId" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "clicks" INTEGER NOT NULL
);

-- CreateIndex
CREATE INDEX "ApplyCount_accountId_idx" ON "ApplyCount"("accountId");

