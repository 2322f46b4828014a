-- The removal log can be filtered by feed.
UPDATE "JobRemoval" SET "feedId" = "copy" ->> 'feedId' WHERE "copy" ->> 'feedId' IS NOT NULL;
