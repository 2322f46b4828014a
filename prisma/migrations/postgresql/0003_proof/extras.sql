-- Any 2xx used to count as proof. Only a hosted board's own list had earned it.
UPDATE "JobPosting" SET "lastProvenOpenAt" = NULL
WHERE "lastProvenOpenAt" IS NOT NULL AND ("feedId" IS NULL OR "feedId" NOT IN (
    SELECT "id" FROM "Feed"
    WHERE "url" LIKE '%.greenhouse.io/%' OR "url" LIKE '%.lever.co/%' OR "url" LIKE '%.ashbyhq.com/%'));

-- Every posting counts as vouched for at the upgrade, so that none ends for what came before. Its next check reads its page.
UPDATE "JobPosting" SET
    "proofState" = CASE
        WHEN "lastProvenOpenAt" IS NOT NULL THEN 'SHOWN'
        WHEN "sourceClearedAt" IS NOT NULL THEN 'UNPROVEN'
        ELSE 'WAITING' END,
    "proofSince" = (now() AT TIME ZONE 'UTC'),
    "vouchedAt" = (now() AT TIME ZONE 'UTC'),
    "sourcePageReadAt" = NULL
WHERE "originType" = 'aggregated';
