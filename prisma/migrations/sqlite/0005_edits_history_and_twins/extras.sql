-- The removal log can be filtered by feed.
UPDATE "JobRemoval" SET "feedId" = "copy" ->> 'feedId' WHERE "copy" ->> 'feedId' IS NOT NULL;

-- SQL cannot work out canonical URLs, so the server folds the stored twins once it runs. The change is no account's.
INSERT INTO "BulkChange" ("id", "accountId", "kind", "details")
SELECT 'fold-stored-twins', '', 'fold-stored-twins', '{}' WHERE EXISTS (SELECT 1 FROM "JobPosting");
