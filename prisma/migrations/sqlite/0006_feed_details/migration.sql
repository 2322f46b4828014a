-- CreateTable
CREATE TABLE "FeedDetail" (
    "feedId" TEXT NOT NULL,
    "jobKey" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "version" TEXT,
    "posting" TEXT,
    "askedAt" DATETIME NOT NULL,

    PRIMARY KEY ("feedId", "jobKey")
);

-- CreateIndex
CREATE INDEX "FeedDetail_accountId_idx" ON "FeedDetail"("accountId");

