-- The search index, by JobPosting.seq. Terms arrive already split and folded, so no dictionary is involved.
CREATE TABLE "JobSearch" (
    "seq" INTEGER PRIMARY KEY,
    "terms" TSVECTOR NOT NULL
);

-- A list of distinct words hardly compresses, and no query's plan depends on its statistics.
ALTER TABLE "JobSearch" ALTER "terms" SET STORAGE EXTERNAL, ALTER "terms" SET STATISTICS 0;

-- The server empties the pending list well before this limit (in kB), at which an insert would have to.
CREATE INDEX "JobSearch_terms_idx" ON "JobSearch" USING GIN ("terms") WITH (gin_pending_list_limit = 32768);

-- The default method takes longer to compress a description than the rest of its insert takes.
DO $$ BEGIN
    ALTER TABLE "JobPosting" ALTER "description" SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;
