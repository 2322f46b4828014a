-- CreateTable
CREATE TABLE "ApplyCount" (
    "postingId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "clicks" INTEGER NOT NULL,

    CONSTRAINT "ApplyCount_pkey" PRIMARY KEY ("postingId")
);

-- CreateIndex
CREATE INDEX "ApplyCount_accountId_idx" ON "ApplyCount"("accountId");

