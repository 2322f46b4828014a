-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN "fileMark" TEXT;

