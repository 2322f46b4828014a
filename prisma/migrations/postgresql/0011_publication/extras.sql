-- Earlier removals can be searched too. SQL cannot take accents out, so a word that has one does not find them.
UPDATE "JobRemoval" SET "company" = "copy" ->> 'company', "searchKey" = lower("title" || ' ' || coalesce("copy" ->> 'company', ''))
WHERE "title" IS NOT NULL;
