-- AlterTable
ALTER TABLE "Feed" ADD COLUMN     "isEdited" BOOLEAN;

-- AlterTable
ALTER TABLE "PurgeRecord" ADD COLUMN     "dismissedAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "SiteHold" ADD COLUMN     "site" TEXT COLLATE "C";

