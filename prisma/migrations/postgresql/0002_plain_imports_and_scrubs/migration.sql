-- AlterTable
ALTER TABLE "Account" DROP COLUMN "importId";

