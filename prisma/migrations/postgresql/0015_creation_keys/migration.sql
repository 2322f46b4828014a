-- CreateTable
CREATE TABLE "CreationKey" (
    "id" TEXT COLLATE "C" NOT NULL,
    "inputHash" TEXT COLLATE "C" NOT NULL,
    "postingId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "CreationKey_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "CreationKey_accountId_idx" ON "CreationKey"("accountId");

-- CreateIndex
CREATE INDEX "CreationKey_createdAt_idx" ON "CreationKey"("createdAt");

-- CreateIndex
CREATE INDEX "JobReport_postingId_idx" ON "JobReport"("postingId");

