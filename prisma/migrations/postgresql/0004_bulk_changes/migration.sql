-- CreateTable
CREATE TABLE "BulkChange" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "details" JSONB NOT NULL,

    CONSTRAINT "BulkChange_pkey" PRIMARY KEY ("id")
);

