-- The search index, by JobPosting.seq. Terms arrive already split and folded, so no dictionary is involved.
-- "marks" ranks and filters. "words" has a key for each word, as src/db/postgres-words.ts describes.
CREATE TABLE "JobSearch" (
    "seq" INTEGER PRIMARY KEY,
    "marks" TSVECTOR NOT NULL,
    "words" BIGINT[] NOT NULL
);

-- Neither compresses well, and no query's plan depends on their statistics.
ALTER TABLE "JobSearch"
    ALTER "marks" SET STORAGE EXTERNAL, ALTER "marks" SET STATISTICS 0,
    ALTER "words" SET STORAGE EXTERNAL, ALTER "words" SET STATISTICS 0;

-- The server empties the pending list well before this limit (in kB), at which an insert would have to.
CREATE INDEX "JobSearch_terms_idx" ON "JobSearch" USING GIN ("marks", "words") WITH (gin_pending_list_limit = 32768);

-- The default method takes longer to compress a description than the rest of its insert takes.
DO $$ BEGIN
    ALTER TABLE "JobPosting" ALTER "description" SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;
