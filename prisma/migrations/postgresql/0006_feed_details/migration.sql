-- CreateTable
CREATE TABLE "FeedDetail" (
    "feedId" TEXT COLLATE "C" NOT NULL,
    "jobKey" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "version" TEXT COLLATE "C",
    "posting" TEXT COLLATE "C",
    "askedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "FeedDetail_pkey" PRIMARY KEY ("feedId","jobKey")
);

-- CreateIndex
CREATE INDEX "FeedDetail_accountId_idx" ON "FeedDetail"("accountId");

