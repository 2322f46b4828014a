-- The search index, by JobPosting.seq. Terms arrive already split and folded, so the tokenizer only cuts at spaces.
-- It keeps neither text nor positions, which makes it small enough to rewrite at the end of a purge.
CREATE VIRTUAL TABLE "JobSearch" USING fts5(
    "terms",
    content = '',
    contentless_delete = 1,
    detail = none,
    tokenize = "ascii tokenchars '+#.&=_'"
);

-- Fewer, larger merges during an import, and one segment for each of its transactions.
INSERT INTO "JobSearch" ("JobSearch", rank) VALUES ('automerge', 8), ('crisismerge', 32), ('hashsize', 8000000);

-- A merge that deletions start holds a commit up for hundreds of milliseconds. Their entries go in the ordinary merges.
INSERT INTO "JobSearch" ("JobSearch", rank) VALUES ('deletemerge', 0);
