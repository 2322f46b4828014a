-- AlterTable
ALTER TABLE "Feed" ADD COLUMN "isEdited" BOOLEAN;

-- AlterTable
ALTER TABLE "PurgeRecord" ADD COLUMN "dismissedAt" DATETIME;

-- AlterTable
ALTER TABLE "SiteHold" ADD COLUMN "site" TEXT;

